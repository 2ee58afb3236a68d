"""Balance runs: many games between bots, and what they say about a card set.

>>> report = simulate(Setup(bots=["random"], max_turns=2), games=3, seed=1)
>>> sum(ending.total for ending in report.results.endings.values())
3
"""

from collections.abc import Callable
from contextlib import closing

from dungeoneer_core.analysis._balance.chart import save_chart
from dungeoneer_core.analysis._balance.exports import to_csv, to_json
from dungeoneer_core.analysis._balance.intervals import Estimate, Interval
from dungeoneer_core.analysis._balance.processes import WorkersLost
from dungeoneer_core.analysis._balance.reports import Figures, Report, Results, report_of
from dungeoneer_core.analysis._balance.runs import running_tallies
from dungeoneer_core.analysis._balance.setups import Run, Setup
from dungeoneer_core.analysis._balance.tallies import Tally
from dungeoneer_core.analysis._balance.trials import Failure

__all__ = [
    "Estimate",
    "Failure",
    "Figures",
    "Interval",
    "Report",
    "Results",
    "Setup",
    "WorkersLost",
    "save_chart",
    "simulate",
    "to_csv",
    "to_json",
]


def simulate(
    setup: Setup,
    *,
    games: int,
    seed: int = 0,
    versus: Setup | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play that many games and, with `versus`, as many of that setup on the same seeds.

    They are played in `jobs` processes (None: one for each core) or, given its scheduler's
    address, on a Dask cluster; the report is the same. `progress` is told how many are done.
    Raises `WorkersLost` if the processes or the cluster cannot finish the run.
    """
    run, tally = Run.of(setup, versus, seed), Tally()
    with closing(running_tallies(run, games, jobs, scheduler)) as tallies:
        for tally in tallies:
            if progress is not None:
                progress(tally.games)
    return report_of(run, tally)
