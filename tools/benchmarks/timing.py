"""Running workloads turn about, and reporting their ratios."""

import gc
import tracemalloc
from collections.abc import Callable, Sequence
from statistics import fmean, quantiles
from time import process_time
from typing import NamedTuple, TypeVar

_Item = TypeVar("_Item")

Workload = Callable[[int], float]
"""From a seed to the seconds that one unit of its work took."""


class Figure(NamedTuple):
    """One line of the report."""

    name: str
    value: float
    target: str
    is_met: bool
    note: str

    def __str__(self) -> str:
        verdict = f"{self.target} {'met' if self.is_met else 'MISSED'}" if self.target else ""
        return f"{self.name:<50} {self.value:>8.2f}  {verdict:<14} {self.note}"


def interleaved(rounds: int, **workloads: Workload) -> dict[str, list[float]]:
    """Each workload once in each round, so that a slow spell hits all; a first round warms up."""
    times: dict[str, list[float]] = {name: [] for name in workloads}
    for seed in range(rounds + 1):
        for name, workload in workloads.items():
            gc.collect()
            times[name].append(workload(seed))
    return {name: seconds[1:] for name, seconds in times.items()}


def ratio(
    name: str,
    over: list[float],
    under: list[float],
    at_least: float | None = None,
    at_most: float | None = None,
) -> Figure:
    """The ratio of the mean times, with the quartiles of the rounds' own ratios."""
    value = fmean(over) / fmean(under)
    low, _, high = quantiles([a / b for a, b in zip(over, under, strict=True)])
    note = f"rounds {low:.2f} to {high:.2f}; {fmean(over) * 1e6:.1f} / {fmean(under) * 1e6:.1f} µs"
    if at_least is not None:
        return Figure(name, value, f">= {at_least}", value >= at_least, note)
    if at_most is not None:
        return Figure(name, value, f"<= {at_most}", value <= at_most, note)
    return Figure(name, value, "", True, note)


def seconds_each(items: Sequence[_Item], work: Callable[[_Item], object]) -> float:
    """Processor time for one item."""
    start = process_time()
    for item in items:
        work(item)
    return (process_time() - start) / len(items)


def bytes_each(items: Sequence[_Item], make: Callable[[_Item], object]) -> float:
    """Memory that stays allocated for one item's result, while all are kept."""
    gc.collect()
    tracemalloc.start()
    kept = [make(item) for item in items]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept)
