"""What a run found."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from dungeoneer_core.analysis._balance import intervals
from dungeoneer_core.analysis._balance.intervals import Estimate, Interval, Sums
from dungeoneer_core.analysis._balance.setups import Run, Setup
from dungeoneer_core.analysis._balance.tallies import Figure, Group, Tally, usable
from dungeoneer_core.analysis._balance.trials import ENDINGS, Failure

T = TypeVar("T", bound=Interval, covariant=True)


@dataclass(frozen=True, kw_only=True)
class Figures(Generic[T]):
    """The figures that have intervals. A finished game is one that was won or drawn."""

    endings: Mapping[str, T]
    """The shares of all games: "quests", "last_alive", "draw", "turn_limit" and "failed"."""
    heroes: Mapping[str, T]
    """The share of its finished games that each Hero won."""
    seats: tuple[T, ...]
    """The share of finished games that each seat won."""
    turns: T
    """The mean length of a finished game."""
    used: Mapping[str, T]
    """By card, the share of games in which it was used; failed games are left out."""
    won_with: Mapping[str, T]
    """By card, of the finished games in which just one player used it, the share they won."""


@dataclass(frozen=True, kw_only=True)
class Results(Figures[Estimate]):
    """What came of one setup."""

    setup: Setup
    lengths: Mapping[int, int]
    """How many finished games took each number of turns, the shortest first."""
    seen: Mapping[str, int]
    """By card, the games in which it was drawn or came out."""
    uses: Mapping[str, int]
    """By card, how many times it was used."""


@dataclass(frozen=True, kw_only=True)
class Report:
    """The outcome of `simulate`."""

    games: int
    seed: int
    results: Results
    versus: Results | None
    difference: Figures[Interval] | None
    """`versus` less `results`, for the Heroes and cards that both have."""
    failures: tuple[Failure, ...]
    """The first ten failed games; `endings` counts them all."""


def sides(report: Report) -> tuple[Results, ...]:
    """The results of the one setup, or of both."""
    return (report.results,) if report.versus is None else (report.results, report.versus)


def named(figures: Figures[T]) -> dict[Group, Mapping[str, T]]:
    """All the figures in one shape, by group and name."""
    return {
        "endings": figures.endings,
        "heroes": figures.heroes,
        "seats": {str(seat): figure for seat, figure in enumerate(figures.seats)},
        "turns": {"": figures.turns},
        "used": figures.used,
        "won_with": figures.won_with,
    }


def percentile(lengths: Mapping[int, int], percent: int) -> int | None:
    """The fewest turns within which that share of the finished games had ended."""
    games, so_far = sum(lengths.values()), 0
    for turns, count in lengths.items():
        so_far += count
        if so_far * 100 >= games * percent:
            return turns
    return None


def report_of(run: Run, tally: Tally) -> Report:
    """The report of the games in a tally."""

    def estimate(figure: Figure, side: int) -> Estimate:
        method = intervals.mean if figure[0] == "turns" else intervals.rate
        return method(tally.sums.get(figure, Sums()), side)

    def difference(figure: Figure) -> Interval:
        sums = tally.sums.get(figure, Sums())
        a, b = estimate(figure, 0), estimate(figure, 1)
        return intervals.difference(a, b, sums, of_rates=figure[0] != "turns")

    def results(side: int) -> Results:
        setup = run.setups[side]
        figures = _figures((setup,), lambda figure: estimate(figure, side))
        return Results(
            **vars(figures),
            setup=setup,
            lengths=dict(sorted(_lengths(tally, side))),
            seen={name: tally.counts[side, "seen", name] for name in figures.used},
            uses={name: tally.counts[side, "uses", name] for name in figures.used},
        )

    compares = len(run.setups) == 2
    return Report(
        games=tally.games,
        seed=run.seed,
        results=results(0),
        versus=results(1) if compares else None,
        difference=_figures(run.setups, difference) if compares else None,
        failures=tally.failures,
    )


def _lengths(tally: Tally, side: int) -> Iterator[tuple[int, int]]:
    for (whose, what, turns), games in tally.counts.items():
        if (whose, what) == (side, "lengths"):
            yield int(turns), games


def _figures(setups: tuple[Setup, ...], work_out: Callable[[Figure], T]) -> Figures[T]:
    """The figures that all these setups have."""

    def each(group: Group, names: Iterable[str]) -> dict[str, T]:
        return {name: work_out((group, name)) for name in names}

    first, last = setups[0].cards, setups[-1].cards
    heroes = {card.name for card in last.heroes}
    others = {card.name for card in usable(last)}
    cards = [card.name for card in usable(first) if card.name in others]
    return Figures(
        endings=each("endings", ENDINGS),
        heroes=each("heroes", (card.name for card in first.heroes if card.name in heroes)),
        seats=tuple(each("seats", map(str, range(setups[0].players))).values()),
        turns=work_out(("turns", "")),
        used=each("used", cards),
        won_with=each("won_with", cards),
    )
