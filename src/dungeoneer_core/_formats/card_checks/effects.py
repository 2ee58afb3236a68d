"""Effects that could never do anything where they stand."""

from collections.abc import Iterable, Iterator

from dungeoneer_core._formats.card_checks import needs
from dungeoneer_core._formats.card_checks.scenes import (
    Scene,
    is_fleeting,
    is_own_hero,
    target_kinds,
)
from dungeoneer_core._formats.card_parts import fields_of
from dungeoneer_core._formats.spelling import Text
from dungeoneer_core._model import effects as e
from dungeoneer_core._model.cards import BoonCard, HeroCard, MapCard, TreasureCard


def lacking(key: str, word: str, wants: Iterable[str], scene: Scene) -> Iterator[tuple[str, Text]]:
    """The first thing that a word needs and its setting cannot have."""
    for want in wants:
        if not scene.has(want):
            en, es = needs.LACKS[want]
            yield key, (f'{key} = "{word}" needs {en}', f'{key} = "{word}" necesita {es}')
            return


def effect_flaws(effect: e.Plain, scene: Scene) -> Iterator[tuple[str, Text]]:
    """What is wrong with one effect, each with the key at fault."""
    word = str(effect.__struct_config__.tag)
    if scene.when == "always" and not isinstance(effect, e.Modifier):
        en = f'"always" holds only modifiers, such as "change-score"; "{word}" needs a trigger'
        es = f'"always" solo admite modificadores, como "change-score"; "{word}" pide otro "when"'
        yield "do", (en, es)
        return
    wants = needs.EFFECT_NEEDS.get(type(effect), ())
    if any(getattr(effect, key, None) == value for key, value in needs.ABOUT_THE_SUBJECT):
        wants = ("subject", *wants)
    yield from lacking("do", word, wants, scene)
    if isinstance(effect, e.Aimed):
        yield from _aim(effect, word, scene)
    if isinstance(effect, e.Modifier):
        yield from _continuous(effect, scene) if scene.when == "always" else _timed(effect, scene)
    yield from _emptiness(effect, word)
    if isinstance(effect, e.RaiseLimit) and effect.limit != "hand":
        yield from _room(effect, scene)
    holds_no_tokens = is_fleeting(scene.card) or isinstance(scene.card, MapCard)
    if isinstance(effect, e.AddTokens) and effect.on == "card" and holds_no_tokens:
        en = 'a Map card, Trap or Instant keeps no tokens of its own; use on = "space"'
        es = 'un Mapa, una Trampa o una Instantánea no guardan fichas; usa on = "space"'
        yield "on", (en, es)


def _works_on(effect: e.Aimed) -> str | None:
    if isinstance(effect, e.Discard):
        return "hero" if effect.place else "monster"
    if isinstance(effect, e.Immunity):
        return None if effect.to == "discard" else "hero"
    if isinstance(effect, needs.FOR_MONSTERS):
        return "monster"
    return "hero" if isinstance(effect, needs.FOR_HEROES) else None


def _aim(effect: e.Aimed, word: str, scene: Scene) -> Iterator[tuple[str, Text]]:
    target = effect.target
    if absent := list(lacking("target", target, needs.TARGET_NEEDS.get(target, ()), scene)):
        yield from absent
        return
    kind = _works_on(effect)
    if kind == "hero" and kind not in target_kinds(effect, scene):
        en = f'this "{word}" only works on a Hero, and its target, "{target}", is a Monster'
        es = f'este "{word}" solo afecta a un Héroe, y su objetivo, "{target}", es un Monstruo'
        yield "target", (en, es)
    elif kind == "monster" and kind not in target_kinds(effect, scene):
        en = f'this "{word}" only works on a Monster, and its target, "{target}", is a Hero'
        es = f'este "{word}" solo afecta a un Monstruo, y su objetivo, "{target}", es un Héroe'
        if isinstance(effect, e.Discard):
            en += '; to discard one of their cards, give "from"'
            es += '; para descartar una de sus cartas, indica "from"'
        yield "target", (en, es)
    elif isinstance(effect, needs.FOR_OTHERS) and is_own_hero(effect, scene):
        en = f'"{word}" needs another Hero as its target, such as "chosen-opponent"'
        es = f'"{word}" necesita a otro Héroe como objetivo, por ejemplo "chosen-opponent"'
        yield "target", (en, es)


def _continuous(effect: e.Modifier, scene: Scene) -> Iterator[tuple[str, Text]]:
    if effect.duration:
        en = 'in "always" a modifier has no "duration": it holds while its card is in play'
        es = 'en "always" un modificador no lleva "duration": dura mientras su carta esté en juego'
        yield "duration", (en, es)
    targets = needs.MAP_TARGETS if isinstance(scene.card, MapCard) else needs.CONTINUOUS_TARGETS
    if effect.target not in targets:
        listed = ", ".join(targets)
        en = f'"always" on this card cannot reach "{effect.target}"; its targets are: {listed}'
        es = f'"always" en esta carta no alcanza a "{effect.target}"; solo admite: {listed}'
        yield "target", (en, es)


def _timed(effect: e.Modifier, scene: Scene) -> Iterator[tuple[str, Text]]:
    if effect.duration is None:
        en = 'outside "always" a modifier needs a "duration": "attack", "reset" or "permanent"'
        es = 'fuera de "always" un modificador necesita "duration": "attack", "reset" o "permanent"'
        yield "do", (en, es)
    elif effect.duration == "attack":
        wants = ("lasting", "unrolled") if isinstance(effect, e.ChangeScore) else ("lasting",)
        yield from lacking("duration", "attack", wants, scene)


def _emptiness(effect: e.Plain, word: str) -> Iterator[tuple[str, Text]]:
    amount = getattr(effect, "amount", None)
    if amount == 0:
        yield "amount", ("an amount of 0 does nothing", "una cantidad de 0 no hace nada")
    signed = any(field.name == "amount" and field.is_signed for field in fields_of(type(effect)))
    if isinstance(amount, e.Count) and amount.times < 0 and not signed:
        en = f'the amount of "{word}" cannot be negative'
        yield "amount", (en, f'la cantidad de "{word}" no puede ser negativa')
    runs = e.branches(effect)  # type: ignore[arg-type]
    if runs and not any(runs):
        en = f'this "{word}" has no effect in any of its branches'
        yield "do", (en, f'este "{word}" no tiene efectos en ninguna de sus ramas')
    if isinstance(effect, e.ExtraWounds) and effect.only == "threats":
        en = "extra Wounds come from hits, and a Threat has none"
        yield "only", (en, "las Heridas adicionales vienen de los impactos, y una Amenaza no tiene")


def _room(effect: e.RaiseLimit, scene: Scene) -> Iterator[tuple[str, Text]]:
    """A limit that could fall unnoticed would leave an Inventory over it."""
    if effect.target != "subject":
        en = "the limit on Boons or Treasures can only be raised for the subject"
        yield "target", (en, "el límite de Bendiciones o Tesoros solo puede subirse al sujeto")
    is_steady = isinstance(scene.card, HeroCard | BoonCard | TreasureCard)
    if scene.ability and scene.when == "always" and (scene.ability.conditions or not is_steady):
        en = '"always" can raise this limit only on a Hero, Boon or Treasure, and with no "if"'
        es = '"always" solo sube este límite en un Héroe, Bendición o Tesoro, y sin "if"'
        yield "do", (en, es)
