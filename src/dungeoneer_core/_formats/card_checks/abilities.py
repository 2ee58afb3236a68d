"""Abilities, effects, conditions and counts that could never apply where they stand."""

from collections.abc import Iterable, Iterator

from dungeoneer_core._formats.card_checks import needs
from dungeoneer_core._formats.card_checks.costs import cost_flaws, extra_of, has_price
from dungeoneer_core._formats.card_checks.effects import effect_flaws, lacking
from dungeoneer_core._formats.card_checks.findings import Flaws
from dungeoneer_core._formats.card_checks.scenes import (
    Scene,
    is_fleeting,
    is_on_monster,
    staged,
)
from dungeoneer_core._formats.card_parts import given
from dungeoneer_core._formats.spelling import Text
from dungeoneer_core._model.cards import Ability, Card, Cost, HeldCard, MapCard, QuestCard
from dungeoneer_core._model.effects import AddTokens, Condition, Count, Plain

_FIGHTING = ("hit", "attacked", "is-hit", "victory", "defeated")
_ROAMING = ("always", "enter", "turn-start", "turn-end", "placed")


def triggers_of(card: Card) -> tuple[str, ...]:
    """The triggers that can ever fire on a card."""
    if is_fleeting(card):
        return ("play",)
    if is_on_monster(card):
        return ("always", "play", *_FIGHTING)
    if isinstance(card, MapCard):
        return _ROAMING[:-1] if card.type == "entrance" else _ROAMING
    if isinstance(card, QuestCard):
        return (*_ROAMING, *_FIGHTING)
    played = ("play",) if isinstance(card, HeldCard) else ()
    return (*played, "activate", *_ROAMING, *_FIGHTING)


def ability_flaws(card: Card) -> Flaws:
    """What is wrong in the parts of a card."""
    parts = list(staged(card))
    has_tokens = any(isinstance(part, AddTokens) and part.on == "card" for part, _, _ in parts)
    triggers = triggers_of(card)
    for part, path, scene in parts:
        flaws: Iterable[tuple[str, Text]] = ()
        if isinstance(part, Ability):
            flaws = _ability(part, triggers)
        elif scene.ability and scene.when not in triggers:
            continue  # Whatever is inside is judged once the trigger is right.
        elif isinstance(part, Plain):
            flaws = effect_flaws(part, scene)
        elif isinstance(part, Condition):
            flaws = _condition(part, scene)
        elif isinstance(part, Count):
            flaws = _count(part, scene, has_tokens)
        elif isinstance(part, Cost):
            flaws = cost_flaws(part, path, scene)
        yield from (((*path, key), text) for key, text in flaws)


def _ability(ability: Ability, triggers: tuple[str, ...]) -> Iterator[tuple[str, Text]]:
    when, listed = ability.when, ", ".join(triggers)
    if when not in triggers:
        en = f'"{when}" could never happen to this card; its triggers are: {listed}'
        yield "when", (en, f'"{when}" nunca podría darse en esta carta; solo admite: {listed}')
    for key in ("response", "repeatable"):
        if getattr(ability, key) and when != "activate":
            en = f'"{key}" is only for when = "activate"'
            yield key, (en, f'"{key}" solo vale con when = "activate"')
    if ability.repeatable and when == "activate" and not has_price(ability.cost):
        en = "a repeatable activation needs a fixed cost, or it could be used without end"
        es = "una activación repetible necesita un coste fijo, o podría usarse sin fin"
        yield "repeatable", (en, es)


def _condition(condition: Condition, scene: Scene) -> Iterator[tuple[str, Text]]:
    test, card = condition.test, scene.card
    yield from lacking("is", test, needs.TEST_NEEDS.get(test, ()), scene)
    keys = [field.key for field, _ in given(condition)]
    for key in keys:
        if key not in ("is", "not", *needs.TEST_FIELDS.get(test, ())):
            yield key, (f'"{test}" takes no "{key}"', f'"{test}" no admite "{key}"')
    required = needs.TEST_REQUIRES.get(test)
    if required and required not in keys:
        yield "is", (f'"{test}" needs "{required}"', f'"{test}" necesita "{required}"')
    if test == "under-way" and not (isinstance(card, QuestCard) and len(card.steps) > 1):
        en = '"under-way" is only for a Quest with two steps or more'
        yield "is", (en, '"under-way" solo vale en una Misión de dos pasos o más')
    if condition.of and (condition.of.times < 0 or condition.of.up_to < condition.amount):
        en = f"this count can never come to {condition.amount}"
        yield "of", (en, f"esta cuenta nunca puede llegar a {condition.amount}")


def _count(count: Count, scene: Scene, has_tokens: bool) -> Iterator[tuple[str, Text]]:
    word = count.count
    yield from lacking("count", word, needs.COUNT_NEEDS.get(word, ()), scene)
    if count.tag and word not in needs.TAGGED:
        yield "tag", (f'"{word}" takes no "tag"', f'"{word}" no admite "tag"')
    if count.times == 0:
        yield "times", ("with times = 0 this is always 0", "con times = 0 esto siempre vale 0")
    if word == "card-tokens" and not has_tokens:
        en = 'this is always 0: nothing on this card does "add-tokens" with on = "card"'
        es = 'esto siempre vale 0: nada en esta carta hace "add-tokens" con on = "card"'
        yield "count", (en, es)
    if word == "extra" and extra_of(scene) is None:
        en = 'this is always 0: the cost of this play or activation has no "extra"'
        es = 'esto siempre vale 0: el coste de esta jugada o activación no tiene "extra"'
        yield "count", (en, es)
