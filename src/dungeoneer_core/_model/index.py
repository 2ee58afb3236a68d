"""A card set arranged for look-up during play."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from dungeoneer_core._model.cards import (
    FREE,
    Ability,
    AdventureCard,
    Card,
    CardSet,
    HeldCard,
    MapCard,
    QuestCard,
    Trigger,
)
from dungeoneer_core._model.effects import (
    AnyModifier,
    ChangeScore,
    Modifier,
    RaiseLimit,
)
from dungeoneer_core._model.map import Tile, facings
from dungeoneer_core._model.uses import MOMENTS, Use, full_cost, is_plain_peril, use_of
from dungeoneer_core._model.words import SCORES, Score

OUT_OF_TURN = {moment: f"{moment}, out of turn" for moment in MOMENTS}

Key: TypeAlias = type | Score
"""What continuous modifiers are filed under: their class, and each score that they may change."""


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
        self.activations = {n: use_of(a.cost, [a], a.response) for n, a in self.activation.items()}
        self.upkeep = {
            name: cost
            for name, card in self.held.items()
            if (cost := full_cost(card, card.upkeep)) != FREE
        }
        self.attachments = {n for n, card in self.held.items() if card.duration == "attachment"}
        self.need_room = {card.name for card in (*cards.boons, *cards.treasures)}
        # The cards that, once their phase or moment has come, ask for nothing but so much Peril.
        self.for_peril = {
            name: use.cost
            for name, use in self.plays.items()
            if "open" in use.moments and is_plain_peril(use.cost) and not use.is_conditional
            if name not in self.need_room and name not in self.attachments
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
        self.quick_for_bystanders = {
            moment: {n for n in names if self.kind[n] == "bane" or not self.plays[n].needs_contest}
            for moment, names in self.quick.items()
        }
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
            return use_of(cost, [], response=False)
        return use_of(cost, self.triggered["play"].get(card.name, []), card.timing == "response")


@lru_cache(maxsize=16)
def index_of(cards: CardSet) -> CardIndex:
    """The index of a set, made once."""
    return CardIndex(cards)
