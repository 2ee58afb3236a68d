"""A distribution over games, and what it means for each Hero."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

from msgspec import Struct

from dungeoneer_core._game import Game
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.words import Cell, Side


class Branch(Struct, frozen=True, kw_only=True):
    """One way in which a plan ends."""

    game: Game
    chance: Fraction
    done: int
    """How many of the plan's actions were taken."""
    violation: Violation | None
    """The rule that forbids the next one. A Map draw or the turn's end stops a plan without one."""
    wounds_taken: tuple[int, ...]
    """By seat, whatever was healed afterwards."""
    wounds_dealt: tuple[int, ...]
    """By seat, with that Hero's hits."""


class Outcome(Struct, frozen=True, kw_only=True):
    """How one Hero comes out of it. Life, Glory and Movement are what they then have."""

    cell: Cell
    on_exit: Side | None
    wounds_taken: int
    wounds_dealt: int
    knocked_down: bool
    life: int
    glory: int
    movement: int
    quest_completed: bool
    defeated: bool
    won: bool


def outcome(start: Game, game: Game, seat: int, taken: int = 0, dealt: int = 0) -> Outcome:
    """What has become of a Hero between two games."""
    hero = game._table.heroes[seat]
    return Outcome(
        cell=hero.cell,
        on_exit=hero.on_exit,
        wounds_taken=taken,
        wounds_dealt=dealt,
        knocked_down=hero.knocked_down,
        life=hero.life,
        glory=hero.glory,
        movement=hero.movement,
        quest_completed=hero.completed > start._table.heroes[seat].completed,
        defeated=hero.out,
        won=game.winner == seat,
    )


class Odds(Struct, frozen=True, kw_only=True):
    """What may follow from a game. Get one from `odds.after`."""

    start: Game
    branches: tuple[Branch, ...]
    """The likeliest first. Their chances add up to 1."""
    assumed: tuple[Action, ...]
    """The choices and the stand-in draws that were made for want of a plan or a policy."""
    has_dice: bool
    """Whether a die is rolled in any branch."""

    def probability(self, predicate: Callable[[Game], object]) -> Fraction:
        """The chance of ending in a game of which the predicate holds."""
        return sum((b.chance for b in self.branches if predicate(b.game)), Fraction(0))

    def outcomes(self, seat: int | None = None) -> dict[Outcome, Fraction]:
        """The chance of each outcome for a Hero, the active one by default; the likeliest first."""
        seat = self.start.active if seat is None else seat
        if seat not in range(len(self.start.players)):
            raise ValueError(f"there is no seat {seat!r} in a game of {len(self.start.players)}")
        chances: defaultdict[Outcome, Fraction] = defaultdict(Fraction)
        for branch in self.branches:
            wounds = branch.wounds_taken[seat], branch.wounds_dealt[seat]
            chances[outcome(self.start, branch.game, seat, *wounds)] += branch.chance
        return dict(sorted(chances.items(), key=lambda item: -item[1]))
