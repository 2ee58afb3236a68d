"""What never changes during a game: the cards, the options and the players."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import CardSet
from dungeoneer_core._model.index import index_of
from dungeoneer_core._model.options import Options
from dungeoneer_core._model.words import DIE, SIDES

_Key = TypeVar("_Key")
_Made = TypeVar("_Made")


class Memo(dict[_Key, _Made], Generic[_Key, _Made]):
    """A dictionary that makes each value when it is first asked for."""

    def __init__(self, make: Callable[[_Key], _Made]) -> None:
        self._make = make

    def __missing__(self, key: _Key) -> _Made:
        made = self[key] = self._make(key)
        return made


class Phrases:
    """One player's commonest actions. Sharing them saves time, and memory in kept games."""

    def __init__(self, name: str) -> None:
        self.passes = Action("pass", name)
        self.ends = Action("end", name)
        self.explores = Action("explore", name)
        self.stands = Action("stand", name)
        self.saves = Action("save", name, amount=1)
        self.moves = {side: Action("move", name, side=side) for side in SIDES}
        self.draws = Memo[str, Action](lambda card: Action("draw", name, card))
        self.discards = Memo[str, Action](lambda card: Action("discard", name, card))


class Box:
    """The constants of a game, shared by all its states."""

    def __init__(self, cards: CardSet, options: Options, names: tuple[str, ...]) -> None:
        self.cards = index_of(cards)
        self.options = options
        self.names = names
        self.seats = {name: seat for seat, name in enumerate(names)}
        self.says = tuple(Phrases(name) for name in names)
        self.rolls = Memo[str, tuple[Action, ...]](
            lambda roller: tuple(Action("roll", roller, amount=face) for face in DIE)
        )


@lru_cache(maxsize=16)
def box_of(cards: CardSet, options: Options, names: tuple[str, ...]) -> Box:
    """The box for such a game, made once."""
    return Box(cards, options, names)
