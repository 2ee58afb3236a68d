"""A state being worked on, with the bookkeeping that every rule shares."""

from bisect import bisect
from operator import itemgetter
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from dungeoneer_core._language.messages import Fact
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.box import Box
from dungeoneer_core._model.cards import Card, MapCard
from dungeoneer_core._model.pieces import Hero, Piece
from dungeoneer_core._model.reports import Event
from dungeoneer_core._model.state import State
from dungeoneer_core._model.steps import Step
from dungeoneer_core._model.words import CHANCE, Cell, Fighter


class Question(Struct, frozen=True, gc=False):
    """Who must act, and what they may do."""

    actor: int | None
    options: tuple[Action, ...]
    bag: tuple[str, ...] = ()
    """For a draw, the cards to draw from, copies included. Dice have none: they are even."""


GAME_OVER = Question(None, ())


KIT_ZONES = frozenset(("hero", "quest", "inventory", "attached"))
Kit: TypeAlias = dict[object, tuple[Piece, ...]]


class Sorting(Struct, frozen=True, gc=False):
    """The Heroes' kits, and the pieces that they were sorted from. No part of the state."""

    pieces: tuple[Piece, ...]
    held: list[list[Piece]]
    kits: list[Kit]


def plus(bag: tuple[str, ...], card: str) -> tuple[str, ...]:
    """A sorted bag with one more card."""
    at = bisect(bag, card)
    return bag[:at] + (card,) + bag[at:]  # noqa: RUF005  Unpacking is slower.


def minus(bag: tuple[str, ...], card: str) -> tuple[str, ...]:
    """A sorted bag with one copy of a card taken out."""
    after = bisect(bag, card)
    return bag[: after - 1] + bag[after:]


def each_once(bag: tuple[str, ...], actions: dict[str, Action]) -> tuple[Action, ...]:
    """The action for each different card of a sorted bag that is not empty."""
    if bag[0] == bag[-1]:
        return (actions[bag[0]],)
    # itemgetter is the quickest way through a deck, but gives no tuple for one card.
    found: tuple[Action, ...] = itemgetter(*dict.fromkeys(bag))(actions)
    return found


class Table(State, kw_only=True):
    """A state, its box, and the events of the action that is being applied."""

    box: Box
    events: tuple[Event, ...] = ()
    sorting: Sorting | None = None

    if TYPE_CHECKING:  # msgspec provides it, and calling it directly is faster than copy.copy.

        def __copy__(self) -> "Table": ...

    def emit(self, basis: str, kind: str, *facts: Fact) -> None:
        """Report what just happened."""
        self.events += (Event(basis, kind, facts),)

    def then(self, *steps: Step) -> None:
        """Do these next, in the order given."""
        self.stack += steps[::-1]

    def ask(self, step: Step, actor: int, options: tuple[Action, ...]) -> Question:
        """Leave the step pending until a player has answered."""
        self.stack += (step,)
        return Question(actor, options)

    def ask_draw(self, step: Step, seat: int, bag: tuple[str, ...]) -> Question:
        """Leave the step pending until a player has drawn from a sorted bag."""
        self.stack += (step,)
        return Question(CHANCE, each_once(bag, self.box.says[seat].draws), bag)

    def update(self, hero: Hero) -> None:
        """Put a changed Hero in their seat."""
        heroes = [*self.heroes]
        heroes[hero.seat] = hero
        self.heroes = (*heroes,)

    def find(self, label: str) -> Piece | None:
        """The piece with that label, if it is still in play."""
        for piece in reversed(self.pieces):  # The newest are the most asked for.
            if piece.label == label:
                return piece
        return None

    def piece(self, label: str) -> Piece:
        """The piece with that label, which must be in play."""
        for piece in reversed(self.pieces):
            if piece.label == label:
                return piece
        raise KeyError(label)

    def _index(self, label: str) -> int:
        at = len(self.pieces) - 1
        while self.pieces[at].label != label:
            at -= 1
        return at

    def _rearrange(self, pieces: tuple[Piece, ...], touches_a_kit: bool) -> None:
        """Monsters and Instants come and go all the time, and leave the kits as they were."""
        sorting = self.sorting
        if not touches_a_kit and sorting is not None and sorting.pieces is self.pieces:
            self.sorting = Sorting(pieces, sorting.held, sorting.kits)
        self.pieces = pieces

    def add(self, piece: Piece) -> None:
        """Put a piece in play."""
        self._rearrange((*self.pieces, piece), piece.zone in KIT_ZONES)

    def change(self, changed: Piece) -> None:
        """Replace the piece that has the same label."""
        pieces, at = list(self.pieces), self._index(changed.label)
        touches_a_kit = changed.zone in KIT_ZONES or pieces[at].zone in KIT_ZONES
        pieces[at] = changed
        self._rearrange(tuple(pieces), touches_a_kit)

    def drop(self, label: str) -> None:
        """Take a piece off the table, and nothing else."""
        pieces = list(self.pieces)
        dropped = pieces.pop(self._index(label))
        self._rearrange(tuple(pieces), dropped.zone in KIT_ZONES)

    def new_label(self, card: str) -> str:
        """The first free label for a card that comes into play."""
        label, number = card, 1
        while self.find(label):
            number += 1
            label = f"{card} #{number}"
        return label

    def held(self, seat: int, zone: str) -> list[Piece]:
        """A player's Quests, Inventory or Pack."""
        return [piece for piece in self.pieces if piece.holder == seat and piece.zone == zone]

    def name(self, who: Fighter) -> str:
        """A Hero's player's name, or a Monster's label."""
        return self.box.names[who] if isinstance(who, int) else who

    def card_of(self, who: Fighter) -> Card:
        """The card of a Hero or Monster; a label says it even after the Monster has gone."""
        name = self.heroes[who].card if isinstance(who, int) else who.partition(" #")[0]
        return self.box.cards.all[name]

    def life_of(self, who: Fighter) -> int:
        """The Life left to a Hero or Monster; none for a Monster that is not present."""
        if isinstance(who, int):
            return self.heroes[who].life
        monster = self.find(who)
        if monster is None or monster.zone != "space":
            return 0
        return self.box.cards.monsters[monster.card].life - monster.wounds

    def cell_of(self, who: Fighter) -> Cell | None:
        """Where a Hero or Monster is; nowhere for a Monster that is not present."""
        if isinstance(who, int):
            return self.heroes[who].cell
        monster = self.find(who)
        return monster.cell if monster and monster.zone == "space" else None

    def space(self, cell: Cell) -> MapCard:
        """The Map card on a cell."""
        return self.map._tiles[cell].card
