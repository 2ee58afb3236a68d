"""What never changes during a game: the cards, the options and the players."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Generic, Literal, TypeAlias, TypeVar

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import BaneCard, Card, CardSet, Cost
from dungeoneer_core._model.index import CardIndex, index_of
from dungeoneer_core._model.options import Options
from dungeoneer_core._model.words import DIE, SIDES, card_in

_Key = TypeVar("_Key")
_Made = TypeVar("_Made")
_FACE_UP: tuple[Literal["pack", "inventory"], ...] = ("pack", "inventory")

PerilPlay: TypeAlias = tuple[Action, int, int]
"""A play, the seat whose Peril pays for it, and how much."""


class Memo(dict[_Key, _Made], Generic[_Key, _Made]):
    """A dictionary that makes each value when it is first asked for."""

    def __init__(self, make: Callable[[_Key], _Made]) -> None:
        self._make = make

    def __missing__(self, key: _Key) -> _Made:
        made = self[key] = self._make(key)
        return made


class Phrases:
    """One player's commonest actions. Sharing them saves time, and memory in kept games."""

    def __init__(self, name: str, opponents: Mapping[str, int], cards: CardIndex) -> None:
        self._name, self._opponents, self._cards = name, opponents, cards
        self.passes = Action("pass", name)
        self.ends = Action("end", name)
        self.explores = Action("explore", name)
        self.stands = Action("stand", name)
        self.saves = Action("save", name, amount=1)
        self.moves = {side: Action("move", name, side=side) for side in SIDES}
        # Plain dictionaries, since a whole deck is looked up at each draw and a Memo is slower.
        self.draws = {card: Action("draw", name, card) for card in cards.all}
        self.discards = {card: Action("discard", name, card) for card in cards.adventure}
        self.discards_from = {place: Memo(partial(self._discard, place)) for place in _FACE_UP}
        # Every way to word a play of a card, host aside, or an activation of a piece.
        self.plays = Memo(self._plays)
        self.activations = Memo(self._activations)
        self.for_peril = {card: self._priced(card, cost) for card, cost in cards.for_peril.items()}

    def _priced(self, card: str, cost: Cost) -> tuple[PerilPlay, ...]:
        assert isinstance(cost.peril, int)
        each = cost.extra.peril if cost.extra else 0
        return tuple(
            (play, self._opponents[play.target or play.payer], cost.peril + play.amount * each)
            for play in self.plays[card]
        )

    def _discard(self, place: Literal["pack", "inventory"], label: str) -> Action:
        return Action("discard", self._name, label, place=place)

    def _forms(self, action: Action, card: Card, cost: Cost, hostile: bool) -> tuple[Action, ...]:
        forms = [action]
        if hostile and isinstance(card, BaneCard) and (card.aim == "table" or card.attaches_to):
            forms = [action.__replace__(payer=name) for name in self._opponents]
        elif hostile:
            forms = [action.__replace__(target=name) for name in self._opponents]
        extras = range(cost.extra.up_to + 1 if cost.extra else 1)
        return tuple(form.__replace__(amount=extra) for form in forms for extra in extras)

    def _plays(self, name: str) -> tuple[Action, ...]:
        card, ability = self._cards.all[name], self._cards.activation.get(name)
        hostile = card.kind not in ("boon", "treasure")
        cost = self._cards.plays[name].cost
        forms = self._forms(Action("play", self._name, name), card, cost, hostile)
        is_spendable = card.kind == "treasure" and ability and ability.cost.spend
        if is_spendable and name not in self._cards.attachments:
            forms += tuple(form.__replace__(spend=True) for form in forms)
        return forms

    def _activations(self, label: str) -> tuple[Action, ...]:
        card = self._cards.all[card_in(label)]
        hostile = isinstance(card, BaneCard) and card.is_kept
        cost = self._cards.activation[card.name].cost
        return self._forms(Action("activate", self._name, label), card, cost, hostile)


class Box:
    """The constants of a game, shared by all its states."""

    def __init__(self, cards: CardSet, options: Options, names: tuple[str, ...]) -> None:
        self.cards = index_of(cards)
        self.options = options
        self.names = names
        self.seats = {name: seat for seat, name in enumerate(names)}
        # By the names of the players still in the game, since no card is played against the rest.
        self.phrases_among = Memo(self._phrases)
        self.says = self.phrases_among[names]
        self.rolls = Memo[str, tuple[Action, ...]](
            lambda roller: tuple(Action("roll", roller, amount=face) for face in DIE)
        )

    def _phrases(self, players: tuple[str, ...]) -> tuple[Phrases, ...]:
        return tuple(
            Phrases(
                name, {other: self.seats[other] for other in players if other != name}, self.cards
            )
            for name in self.names
        )

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Box)
            and (self.names, self.options) == (other.names, other.options)
            and self.cards.set == other.cards.set
        )

    def __hash__(self) -> int:
        return hash((self.names, self.options, self.cards.set))


@lru_cache(maxsize=16)
def box_of(cards: CardSet, options: Options, names: tuple[str, ...]) -> Box:
    """The box for such a game, made once."""
    return Box(cards, options, names)
