"""Cutting a run into batches, having them played, and adding them up."""

from collections.abc import Generator
from contextlib import closing

from dungeoneer_core.analysis._balance.cluster import on_cluster
from dungeoneer_core.analysis._balance.processes import available_cores, in_processes
from dungeoneer_core.analysis._balance.setups import Run
from dungeoneer_core.analysis._balance.tallies import Tally, play_batch

_LARGEST_BATCH = 10
# A short run is cut finer, so that its progress shows and no worker is left with the whole tail.
_FEWEST_BATCHES = 100


def running_tallies(
    run: Run, games: int, jobs: int | None, scheduler: str | None
) -> Generator[Tally, None, None]:
    """The tally of the first games, again and again with more. Closing it ends the workers."""
    if games < 1:
        raise ValueError("games must be at least 1")
    if jobs is not None and jobs < 1:
        raise ValueError("jobs must be at least 1")
    size = max(1, min(_LARGEST_BATCH, games // _FEWEST_BATCHES))
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    workers = min(jobs or available_cores(), -(-games // size))
    if scheduler is not None:
        played = on_cluster(run, batches, scheduler)
    elif workers > 1:
        played = in_processes(run, batches, workers)
    else:
        played = (play_batch(run, batch) for batch in batches)
    tally = Tally()
    with closing(played):
        for more in played:
            tally += more
            yield tally
