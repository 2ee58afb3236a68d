"""A card set arranged for look-up during play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from dungeoneer_core._model.cards import (
    FREE,
    Ability,
    AdventureCard,
    BoonCard,
    Card,
    CardSet,
    Cost,
    HeldCard,
    MapCard,
    QuestCard,
    TreasureCard,
    Trigger,
)
from dungeoneer_core._model.effects import (
    Aimed,
    AnyModifier,
    Cancel,
    ChangeScore,
    Condition,
    Count,
    Effect,
    Modifier,
    Prevent,
    RaiseLimit,
    Reroll,
    Situational,
    Threat,
    branches,
)
from dungeoneer_core._model.map import Tile, facings
from dungeoneer_core._model.steps import Moment
from dungeoneer_core._model.words import SCORES, Score

MOMENTS: tuple[Moment, ...] = ("open", "answer", "before-dice", "after-dice")
OUT_OF_TURN = {moment: f"{moment}, out of turn" for moment in MOMENTS}

Key: TypeAlias = type | Score
"""What continuous modifiers are filed under: their class, and each score that they may change."""


class Use(Struct, frozen=True):
    """Playing a card or activating it: what that costs and needs, and when it can be done."""

    cost: Cost
    conditions: tuple[Condition, ...]
    moments: tuple[Moment, ...]
    """When its effects make sense, should the card's timing allow it then."""
    response: bool
    needs_foe: bool
    needs_contest: bool
    """Whether its subject must be in the attack or Threat under way."""
    narrowed: tuple[Situational, ...]
    """If all it does is modify its subject's attack or Threat: the modifiers. One must suit it."""
    price: tuple[int, int, int] | None
    """Its Glory, Peril and Movement, if they are fixed and are all that it costs."""
    is_conditional: bool


def full_cost(card: AdventureCard, cost: int | Cost) -> Cost:
    """A cost or an upkeep, with a bare number read as the card's usual currency."""
    if isinstance(cost, Cost):
        return cost
    return Cost(glory=cost) if isinstance(card, BoonCard | TreasureCard) else Cost(peril=cost)


def _immediate(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects and those within them, short of a Threat, whose branches have its own dice."""
    for effect in effects:
        yield effect
        if not isinstance(effect, Threat):
            for branch in branches(effect):
                yield from _immediate(branch)


def _moment_of(effect: Effect) -> Moment | None:
    if isinstance(effect, Reroll):
        return "after-dice"
    if isinstance(effect, Modifier) and effect.duration == "attack":
        return "after-dice" if isinstance(effect, Prevent) else "before-dice"
    return "answer" if isinstance(effect, Cancel) else None


def _fixed_price(cost: Cost) -> tuple[int, int, int] | None:
    match cost:
        case Cost(int(glory), int(peril), int(movement), treasures=0, charges=0, extra=None):
            return (glory, peril, movement)
    return None


def _narrowed(effects: list[Effect]) -> tuple[Situational, ...]:
    found = tuple(e for e in effects if isinstance(e, Situational) and e.duration == "attack")
    is_all = len(found) == len(effects) and all(effect.target == "subject" for effect in found)
    return found if is_all else ()


def _use(cost: Cost, abilities: Iterable[Ability], response: bool) -> Use:
    conditions = tuple(c for ability in abilities for c in ability.conditions)
    effects = [e for ability in abilities for e in _immediate(ability.effects)]
    tied = {_moment_of(effect) for effect in effects}
    # Where effects disagree the earliest wins: a prevention played early still lasts the attack.
    moments = tuple(moment for moment in MOMENTS if moment in tied)[:1] or MOMENTS[:3]
    aimed = [effect for effect in effects if isinstance(effect, Aimed)]
    counts = [c for c in (cost.glory, cost.peril, cost.movement) if isinstance(c, Count)]
    needs_foe = any(e.target == "foe" for e in aimed) or any(c.count == "foe-cost" for c in counts)
    needs_contest = any(e.target in ("subject", "foe") and _moment_of(e) for e in aimed)
    price, is_conditional = _fixed_price(cost), bool(conditions or needs_foe or needs_contest)
    moments = ("answer",) if response else moments
    needs = (needs_foe, needs_contest, _narrowed(effects))
    return Use(cost, conditions, moments, response, *needs, price, is_conditional)


def _deck(cards: Iterable[AdventureCard | MapCard]) -> tuple[str, ...]:
    return tuple(sorted(card.name for card in cards for _ in range(card.copies)))


def _steps_at(space: MapCard, quests: Iterable[QuestCard]) -> dict[str, list[int]]:
    """The Quests with steps in a space, each with the numbers of those steps."""
    steps = {q.name: [n for n, s in enumerate(q.steps) if space.has(s.space)] for q in quests}
    return {name: numbers for name, numbers in steps.items() if numbers}


class CardIndex:
    """The cards of a set by name, by trigger and by moment."""

    def __init__(self, cards: CardSet) -> None:
        self.set = cards
        self.all = {card.name: card for card in cards.cards}
        self.heroes = {card.name: card for card in cards.heroes}
        self.quests = {card.name: card for card in cards.quests}
        self.maps = {card.name: card for card in cards.maps}
        self.monsters = {card.name: card for card in cards.monsters}
        self.treasures = {card.name: card for card in cards.treasures}
        self.adventure = {card.name: card for card in cards.adventure}
        self.held = {card.name: card for card in cards.adventure if isinstance(card, HeldCard)}
        self.kind = {card.name: card.kind for card in cards.cards}
        self.facings: dict[str, tuple[Tile, ...]] = {c.name: facings(c) for c in cards.maps}

        self.adventure_deck = _deck(cards.adventure)
        self.map_deck = _deck(card for card in cards.maps if card.type != "entrance")
        self.quest_deck = tuple(sorted(self.quests))
        self.entrance = next((card for card in cards.maps if card.type == "entrance"), None)

        self.triggered: dict[Trigger, dict[str, list[Ability]]] = defaultdict(dict)
        self.continuous: dict[Key, dict[str, list[tuple[Ability, AnyModifier]]]]
        self.continuous = defaultdict(dict)
        # Of the continuous modifiers: those that can reach a Hero, and a Monster, who does not bear
        # their card.
        self.hero_auras: dict[Key, set[str]] = defaultdict(set)
        self.monster_auras: dict[Key, set[str]] = defaultdict(set)
        self.of_spaces: set[Key] = set()
        for card in cards.cards:
            self._add_abilities(card)

        self.plays = {card.name: self._play(card) for card in cards.adventure}
        self.activation = {name: found[0] for name, found in self.triggered["activate"].items()}
        self.activations = {n: _use(a.cost, [a], a.response) for n, a in self.activation.items()}
        self.upkeep = {
            name: cost
            for name, card in self.held.items()
            if (cost := full_cost(card, card.upkeep)) != FREE
        }
        self.attachments = {n for n, card in self.held.items() if card.duration == "attachment"}
        self.need_room = {card.name for card in (*cards.boons, *cards.treasures)}
        # The cards that, once their phase or moment has come, ask for nothing but a fixed price.
        self.only_price = {
            name: use.price
            for name, use in self.plays.items()
            if use.price and "open" in use.moments
            if not (use.is_conditional or name in self.need_room)
        }
        self.quests_at = {space.name: _steps_at(space, cards.quests) for space in cards.maps}

        # What is played in the Hero phase; in the Dungeonlord phase; and activated only in that.
        phased = {name for name, card in self.held.items() if card.timing == "phase"}
        self.banes = {card.name for card in cards.banes} & phased
        self.heroic = phased - self.banes
        self.hostile = self.banes | (self.adventure.keys() - self.held.keys())
        self.kept_banes = {
            card.name
            for card in cards.banes
            if card.is_kept
            and card.name in self.activations
            and "open" in self.activations[card.name].moments
        }
        # What is played, and activated, as a special action at each moment.
        quick, usable = self.held.keys() - phased, self.activations.keys() - self.kept_banes
        self.quick = {m: {n for n in quick if m in self.plays[n].moments} for m in MOMENTS}
        self.usable = {m: {n for n in usable if m in self.activations[n].moments} for m in MOMENTS}
        self.own_turn_only = {
            name
            for name, use in self.activations.items()
            if self.kind[name] != "bane"  # A Bane's subject is not its player.
            if any(c.test == "own-turn" and not c.negated for c in use.conditions)
        }
        # The cards whose loss can leave an Inventory over its limits.
        self.roomy = {card.name for card in cards.treasures if card.storage}
        self.roomy.update(self.continuous[RaiseLimit])
        self.roles = {name: self._roles(name) for name in self.all}

    def _roles(self, name: str) -> tuple[object, ...]:
        """What a Hero's card may be looked for as: its kind, a trigger, a class of modifier, a
        moment at which it is activated, the same `OUT_OF_TURN`, or a "kept-bane"."""
        moments = [moment for moment, cards in self.usable.items() if name in cards]
        return (
            *([] if name in self.attachments else [self.kind[name]]),
            *(trigger for trigger, cards in self.triggered.items() if name in cards),
            *(modifier for modifier, cards in self.continuous.items() if name in cards),
            *moments,
            *(OUT_OF_TURN[moment] for moment in moments if name not in self.own_turn_only),
            *(["kept-bane"] if name in self.kept_banes else []),
        )

    def _add_abilities(self, card: Card) -> None:
        for ability in card.abilities:
            self.triggered[ability.when].setdefault(card.name, []).append(ability)
            for effect in ability.effects if ability.when == "always" else ():
                if isinstance(effect, Modifier):
                    self._add_modifier(type(effect), card, ability, effect)
                if isinstance(effect, ChangeScore):
                    for score in (effect.score,) if effect.score else SCORES:
                        self._add_modifier(score, card, ability, effect)

    def _add_modifier(self, key: Key, card: Card, ability: Ability, effect: AnyModifier) -> None:
        self.continuous[key].setdefault(card.name, []).append((ability, effect))
        if card.kind == "map":
            self.of_spaces.add(key)
            return
        if effect.target not in ("subject", "monsters-here", "own-monsters"):
            self.hero_auras[key].add(card.name)
        if effect.target in ("foe", "monsters-here", "own-monsters"):
            self.monster_auras[key].add(card.name)

    def _play(self, card: AdventureCard) -> Use:
        cost = full_cost(card, card.cost)
        if not isinstance(card, HeldCard):
            return _use(cost, [], response=False)
        return _use(cost, self.triggered["play"].get(card.name, []), card.timing == "response")


@lru_cache(maxsize=16)
def index_of(cards: CardSet) -> CardIndex:
    """The index of a set, made once."""
    return CardIndex(cards)
