"""Effects that are well formed and well aimed, but would never find anything to work on."""

from collections.abc import Iterator

from dungeoneer_core._formats.card_checks.conditions import puts_tokens
from dungeoneer_core._formats.card_checks.findings import KeyFlaws
from dungeoneer_core._formats.card_checks.occasions import is_fleeting
from dungeoneer_core._formats.card_checks.scenes import Scene, does
from dungeoneer_core._formats.card_parts import parts
from dungeoneer_core._formats.spelling import Path, quoted
from dungeoneer_core._model import effects as e
from dungeoneer_core._model.cards import FREE, Door, MapCard, MonsterCard
from dungeoneer_core._model.map import facings
from dungeoneer_core._model.words import SIDES

# The effects that could put such a target in a space that has just been laid.
_BROUGHT_BY: dict[str, tuple[type, ...]] = {
    "heroes-here": (e.Move, e.Teleport, e.SwapMap),
    "monsters-here": (e.Summon,),
    "chosen-monster": (e.Summon,),
    "chosen-here": (e.Move, e.Teleport, e.SwapMap, e.Summon),
}


def futility_flaws(effect: e.Plain, path: Path, scene: Scene) -> KeyFlaws:
    """Why an effect would always come to nothing, if it would."""
    if isinstance(effect, e.Aimed):
        yield from _on_itself(effect, scene)
        yield from _on_the_lifeless(effect, path, scene)
    if isinstance(effect, e.AddTokens) and effect.on == "card":
        yield from _tokens(effect, path, scene)
    if isinstance(effect, e.OpenExit) and scene.when == "turn-end":
        en = "an exit is opened only for the turn, and the turn is over"
        yield "do", (en, "una salida solo se abre durante el turno, y el turno ha terminado")
    if isinstance(scene.card, MapCard):
        yield from _on_its_space(effect, scene.card, scene)


def _on_itself(effect: e.Aimed, scene: Scene) -> KeyFlaws:
    card = scene.shown(effect.target)
    if card is None:
        return
    if not card.has(effect.tag):
        tag = quoted(effect.tag)
        en = f"the target is this very card, which lacks the tag {tag}"
        es = f"el objetivo es esta misma carta, que no tiene la etiqueta {tag}"
        if isinstance(effect, e.Situational):
            en, es = (
                f'{en}; for a foe\'s tag use "against"',
                f'{es}; la del enemigo va en "against"',
            )
        yield "tag", (en, es)
    is_bound = isinstance(card, MonsterCard) and not card.copies
    if is_bound and isinstance(effect, e.Discard | e.ReturnMonster):
        en = "only an Encounter is discarded or returned, and with copies = 0 this is never one"
        es = "solo se descarta o se devuelve un Encuentro, y con copies = 0 este nunca lo es"
        yield "do", (en, es)


def _earlier(path: Path, scene: Scene) -> Iterator[e.Data]:
    """The parts of the card's abilities with this trigger that stand before that path."""
    for part, at in parts(scene.card):
        if at == path:
            return
        is_inside = len(at) > 2 and at[0] == "abilities"
        if is_inside and scene.card.abilities[int(at[1])].when == scene.when:
            yield part


def _on_the_lifeless(effect: e.Aimed, path: Path, scene: Scene) -> KeyFlaws:
    """Whoever has no Life rolls no dice, and has no Wounds left to take or to avoid."""
    lifeless = {"defeated": "" if scene.is_in_branch else "subject", "victory": "foe"}
    if (
        isinstance(effect, e.Threat | e.Wound | e.Prevent)
        and scene.meaning(effect.target) == lifeless.get(scene.when)
        and not any(isinstance(part, e.Heal) for part in _earlier(path, scene))
    ):
        word = effect.__struct_config__.tag
        en = f'its target has no Life by now, so "{word}" does nothing unless "heal" comes first'
        es = f'su objetivo ya no tiene Vida, así que "{word}" no hace nada sin un "heal" antes'
        yield "do", (en, es)


def _tokens(effect: e.AddTokens, path: Path, scene: Scene) -> KeyFlaws:
    cost = scene.ability.cost if scene.ability else FREE
    is_spent = cost.spend or 0 < cost.charges == getattr(scene.card, "charges", 0)
    if is_fleeting(scene.card) or isinstance(scene.card, MapCard):
        en = 'a Map card, Trap or Instant keeps no tokens of its own; use on = "space"'
        es = 'un Mapa, una Trampa o una Instantánea no guardan fichas; usa on = "space"'
        yield "on", (en, es)
    elif path[0] == "reward" or is_spent:
        en = "this card has left play by now, so it can hold no tokens"
        yield "on", (en, "esta carta ya ha dejado el juego, así que no puede tener fichas")
    elif isinstance(effect.amount, int) and not puts_tokens(scene.card):
        en = "there are never tokens to remove: nothing puts any on this card"
        yield "amount", (en, "nunca hay fichas que retirar: nada las pone en esta carta")


def _on_its_space(effect: e.Plain, card: MapCard, scene: Scene) -> KeyFlaws:
    if isinstance(effect, e.TurnMap) and effect.which == "here" and len(facings(card)) == 1:
        en = "this card is the same after a half turn"
        yield "do", (en, "esta carta queda igual tras girarla media vuelta")
    if not isinstance(effect, e.Aimed):
        return
    if scene.when == "placed":
        bringers = _BROUGHT_BY.get(effect.target)
        if bringers and not does(card, *bringers):
            en = "nobody is in a Map card as it is placed"
            yield "target", (en, "no hay nadie en una carta de Mapa cuando se coloca")
        return
    if scene.is_in_branch or effect.target not in ("subject", "player", "heroes-here"):
        return
    shunned = effect.to if isinstance(effect, e.Immunity) and scene.when == "always" else ""
    stays = not does(card, e.Move, e.Teleport)
    needs_door = shunned == "exits" or (isinstance(effect, e.OpenExit) and stays)
    if needs_door and not any(isinstance(getattr(card, side), Door) for side in SIDES):
        en = "this reaches only this space, which has no door"
        yield "do", (en, "esto solo alcanza a este espacio, que no tiene puertas")
    if shunned == "obstacles" and not card.obstacles:
        en = "this reaches only this space, which has no Obstacle"
        yield "do", (en, "esto solo alcanza a este espacio, que no tiene Obstáculos")
    moves = [part for part, _ in parts(card) if isinstance(part, e.Move | e.Teleport)]
    if moves == [effect] and getattr(effect, "to", "") == card.name and card.copies == 1:
        en = "a teleport goes to another space, and this card has only one copy"
        yield (
            "to",
            (en, "un teletransporte lleva a otro espacio, y esta carta solo tiene una copia"),
        )
