"""What can be true when a card's effects happen: who is there, and what is under way."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from dungeoneer_core._formats.card_parts import children
from dungeoneer_core._formats.spelling import Path
from dungeoneer_core._model.cards import (
    Ability,
    AdventureCard,
    BaneCard,
    BoonCard,
    Card,
    CardSet,
    HeldCard,
    MonsterCard,
    TrapCard,
    TreasureCard,
)
from dungeoneer_core._model.effects import Aimed, Data, Threat
from dungeoneer_core._model.index import CardIndex

Kinds: TypeAlias = frozenset[str]
NOBODY: Kinds = frozenset()
HERO: Kinds = frozenset({"hero"})
MONSTER: Kinds = frozenset({"monster"})
EITHER: Kinds = HERO | MONSTER

# What may be under way. An `attack` may be interrupted by a Threat, and is then not `in-attack`.
# `lasting` is an attack or Threat that a modifier could still affect, and `unrolled` one whose
# scores are not yet fixed.
_ATTACK = {"foe", "attack", "in-attack", "attacking"}
_DURING: dict[str, set[str]] = {
    "always": {*_ATTACK, "threat"},
    "attacked": {"foe", "attack", "in-attack", "lasting", "unrolled"},
    "hit": {*_ATTACK, "lasting", "result"},
    "is-hit": {*_ATTACK, "lasting", "result"},
    "victory": {*_ATTACK, "result"},
    "defeated": {"threat", "result"},
}
_MOMENTS: dict[str, set[str]] = {
    "answer": {*_ATTACK, "threat"},
    "before-dice": {*_ATTACK, "threat", "lasting", "unrolled"},
    "after-dice": {*_ATTACK, "threat", "lasting", "result", "dice"},
}
_FIXED_TARGETS: dict[str, Kinds] = {
    "player": HERO,
    "attacker": EITHER,
    "defender": EITHER,
    "heroes-here": HERO,
    "monsters-here": MONSTER,
    "all-heroes": HERO,
    "opponents": HERO,
    "own-monsters": MONSTER,
    "chosen-hero": HERO,
    "chosen-opponent": HERO,
    "chosen-monster": MONSTER,
}


class Scene(NamedTuple):
    """The setting of a part of a card."""

    card: Card
    ability: Ability | None
    subject: Kinds
    is_own: bool
    """Whether the subject is sure to be the player's own Hero."""
    may_have: frozenset[str]

    @property
    def when(self) -> str:
        """The trigger; nothing for what lies outside the abilities."""
        return self.ability.when if self.ability else ""

    def has(self, thing: str) -> bool:
        """Whether that can be there."""
        if thing == "subject":
            return bool(self.subject)
        if thing == "hero":
            return "hero" in self.subject
        if thing == "monster-foe":
            return "monster" in self.kinds("foe")
        return thing in self.may_have

    def kinds(self, target: str) -> Kinds:
        """What a target can turn out to be."""
        if target == "subject":
            return self.subject
        if target == "foe":
            return HERO if is_on_monster(self.card) else EITHER
        return _FIXED_TARGETS.get(target, EITHER)


def is_on_monster(card: Card) -> bool:
    """Whether the card is a Monster, or is attached to one."""
    attached = isinstance(card, BaneCard) and card.duration == "attachment"
    return attached or isinstance(card, MonsterCard)


def is_fleeting(card: Card) -> bool:
    """Whether the card is gone as soon as it has been played."""
    return isinstance(card, TrapCard) or (isinstance(card, HeldCard) and card.duration == "instant")


def is_kept(card: Card) -> bool:
    """Whether the card is a Bane that stays in its own player's Inventory."""
    if not isinstance(card, BaneCard):
        return False
    return card.duration == "permanent" and (card.kept or card.aim == "table")


def _during(card: Card, when: str, ability: Ability | None) -> set[str]:
    if when == "activate" and ability:
        response = ability.response
        alone = CardSet(name="-", boons=(BoonCard(name="-", abilities=(ability,)),))
        moments = CardIndex(alone).activations["-"].moments
    elif when == "play" and isinstance(card, HeldCard) and card.timing != "phase":
        response = card.timing == "response"
        like = BoonCard(name="-", abilities=card.abilities, timing=card.timing)
        moments = CardIndex(CardSet(name="-", boons=(like,))).plays["-"].moments
    elif when == "play" and isinstance(card, MonsterCard):
        return {"foe"}
    else:
        return _DURING.get(when, set())
    # The moments come from the index, so that this cannot disagree with the rules.
    during = {thing for moment in moments for thing in _MOMENTS.get(moment, ())}
    return during | {"answer"} if response else during


def _scene(card: Card, when: str, ability: Ability | None) -> Scene:
    subject = MONSTER if is_on_monster(card) else HERO
    if when == "play" and isinstance(card, BaneCard) and card.aim == "table":
        subject = NOBODY
    is_own = isinstance(card, BoonCard | TreasureCard) or not isinstance(card, AdventureCard)
    return Scene(card, ability, subject, is_own, frozenset(_during(card, when, ability)))


def staged(card: Card) -> Iterator[tuple[Data, Path, Scene]]:
    """Every part inside a card, outermost first, with its setting."""
    playing = _scene(card, "play", None)
    for part, path in children(card, ()):
        if not isinstance(part, Ability):
            scene = playing if path == ("cost",) else _scene(card, "", None)
        elif part.when == "play":
            scene = playing._replace(ability=part)
        else:
            scene = _scene(card, part.when, part)
        yield from _within(part, path, scene)


def _within(part: Data, path: Path, scene: Scene) -> Iterator[tuple[Data, Path, Scene]]:
    yield part, path, scene
    if isinstance(part, Threat):
        scene = scene._replace(
            subject=target_kinds(part, scene) or EITHER,
            is_own=is_own_hero(part, scene),
            may_have=(scene.may_have & {"foe", "attack", "answer"}) | {"threat", "result"},
        )
    for child in children(part, path):
        yield from _within(*child, scene)


def target_kinds(effect: Aimed, scene: Scene) -> Kinds:
    """What an effect can reach, given its target and its tag."""
    kinds = scene.kinds(effect.target)
    return kinds & {effect.tag} or kinds


def is_own_hero(effect: Aimed, scene: Scene) -> bool:
    """Whether an effect can only reach its own player's Hero."""
    return effect.target == "player" or (effect.target == "subject" and scene.is_own)
