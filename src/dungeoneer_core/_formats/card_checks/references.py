"""Tags and names that point at nothing, or at the wrong kind of card."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, get_args

from dungeoneer_core._formats.card_checks.findings import Finding
from dungeoneer_core._formats.card_checks.needs import TAGGED
from dungeoneer_core._formats.card_checks.scenes import Scene, staged
from dungeoneer_core._formats.card_parts import given
from dungeoneer_core._formats.card_tags import BUILT_IN_TAGS, NAME_KEYS
from dungeoneer_core._formats.limits import MAX_UNKNOWN_TAGS
from dungeoneer_core._formats.spelling import Path, Text, is_slip_for, loose, quoted, suggestion
from dungeoneer_core._language.names import nearest
from dungeoneer_core._model import effects as e
from dungeoneer_core._model.cards import Card, HeldCard, Kind, MapCard, MonsterCard, TreasureCard

_NOUNS: dict[str, Text] = {
    "hero": ("Hero", "Héroe"),
    "quest": ("Quest", "Misión"),
    "map": ("Map", "Mapa"),
    "monster": ("Monster", "Monstruo"),
    "trap": ("Trap", "Trampa"),
    "bane": ("Bane", "Perdición"),
    "boon": ("Boon", "Bendición"),
    "treasure": ("Treasure", "Tesoro"),
}
_ANY: tuple[str, ...] = get_args(Kind)


class Reference(NamedTuple):
    """A tag or name on a card, and the kinds of card that could answer to it there."""

    card: Card
    path: Path
    text: str
    kinds: tuple[str, ...]


def references(card: Card) -> Iterator[Reference]:
    """Each tag or name that a card asks for."""
    if isinstance(card, HeldCard) and card.attaches_to:
        hosts = ("monster",) if card.kind == "bane" else TAGGED["inventory"]
        yield Reference(card, ("attaches_to",), card.attaches_to, hosts)
    if isinstance(card, TreasureCard) and card.stores:
        yield Reference(card, ("stores",), card.stores, ("treasure",))
    for part, path, scene in staged(card):
        for field, value in given(part):
            if field.is_reference and (kinds := _kinds(part, field.key, scene)):
                yield Reference(card, (*path, field.key), str(value), kinds)


def _kinds(part: e.Data, key: str, scene: Scene) -> tuple[str, ...]:
    if isinstance(part, e.Condition | e.Count):
        return TAGGED.get(part.test if isinstance(part, e.Condition) else part.count, ())
    if isinstance(part, e.Aimed) and key == "tag":
        return tuple(sorted(scene.kinds(part.target)))
    if key == "space" or isinstance(part, e.Teleport | e.MoveMap):
        return ("map",)
    return ("monster",) if key in NAME_KEYS else _ANY


def answers(card: Card) -> tuple[str, ...]:
    """The tags that a card answers to."""
    return (card.name, card.kind, *card.tags, *([card.type] if isinstance(card, MapCard) else []))


def _unanswered(cards: Sequence[Card]) -> Iterator[tuple[Reference, list[str]]]:
    """The tags that no card of the right kind has, each with those that such cards do have."""
    known: dict[str, dict[str, None]] = defaultdict(dict, {kind: {kind: None} for kind in _ANY})
    known["map"].update(dict.fromkeys(tag for tag in BUILT_IN_TAGS if tag not in _ANY))
    for card in cards:
        known[card.kind].update(dict.fromkeys(answers(card)))
    pools: dict[tuple[str, ...], list[str]] = {}
    for card in cards:
        for ref in references(card):
            if ref.path[-1] in NAME_KEYS or any(ref.text in known[kind] for kind in ref.kinds):
                continue
            if ref.kinds not in pools:
                pools[ref.kinds] = [tag for kind in ref.kinds for tag in known[kind]]
            yield ref, pools[ref.kinds]


def _nobody_has(ref: Reference, match: str | None) -> Finding:
    kind_en = kind_es = ""
    if ref.kinds != _ANY:
        kind_en = " or ".join(_NOUNS[kind][0] for kind in ref.kinds) + " "
        kind_es = "de " + " o ".join(_NOUNS[kind][1] for kind in ref.kinds) + " "
    en, es = suggestion(match)
    en = f"no {kind_en}card has the name or tag {quoted(ref.text)}, so this never applies{en}"
    es = f"ninguna carta {kind_es}tiene el nombre o la etiqueta {quoted(ref.text)}, así que " + (
        f"esto nunca se aplica{es}"
    )
    return Finding(ref.card, ref.path, (en, es))


def reference_mistakes(cards: Sequence[Card], unread: Collection[str]) -> Iterator[Finding]:
    """Misspelt tags, those of the wrong kind of card, and names of Monsters that are unfit."""
    if "" in unread:
        return
    yield from _monster_mistakes(cards, unread)
    fixed = {*BUILT_IN_TAGS, *(card.name for card in cards)}
    matches: dict[tuple[str, tuple[str, ...]], str | None] = {}
    for ref, known in _unanswered(cards):
        if loose(ref.text) in unread:
            continue
        key = (ref.text, ref.kinds)
        if key not in matches:
            if len(matches) >= MAX_UNKNOWN_TAGS:
                en = f"more than the limit of {MAX_UNKNOWN_TAGS} tags that no card has"
                es = f"se supera el límite de {MAX_UNKNOWN_TAGS} etiquetas que ninguna carta tiene"
                yield Finding(ref.card, ref.path, (en, es))
                return
            match = nearest(ref.text, known)
            matches[key] = match if match and is_slip_for(ref.text, match) else None
        if matches[key] or ref.text in fixed or not ref.text.isprintable():
            yield _nobody_has(ref, matches[key])


def tag_warnings(cards: Sequence[Card]) -> Iterator[Finding]:
    """Tags that no card has, though a set that extends this one might bring them."""
    for ref, known in _unanswered(cards):
        if ref.path[-1] != "space":  # A Quest's missing room has a warning of its own.
            yield _nobody_has(ref, nearest(ref.text, known))


def _monster_mistakes(cards: Sequence[Card], unread: Collection[str]) -> Iterator[Finding]:
    monsters = {card.name: card for card in cards if isinstance(card, MonsterCard)}
    uses: dict[str, set[object]] = defaultdict(set)
    for ref in (ref for card in cards for ref in references(card) if ref.path[-1] in NAME_KEYS):
        uses[ref.text].add(ref.path[-1])
        shown = quoted(ref.text)
        if loose(ref.text) in unread:
            continue
        if ref.text not in monsters:
            en, es = suggestion(nearest(ref.text, monsters))
            text = (f"there is no Monster {shown}{en}", f"no hay ningún Monstruo {shown}{es}")
            yield Finding(ref.card, ref.path, text)
        elif monsters[ref.text].copies:
            en = f"{shown} is in the Adventure deck; a Monster of a Quest or space has copies = 0"
            es = f"{shown} está en el mazo de Aventura; el de una Misión o espacio lleva copies = 0"
            yield Finding(ref.card, ref.path, (en, es))
    for name, monster in monsters.items():
        for position, ability in enumerate(monster.abilities):
            if ability.when == "play" and not monster.copies and uses.get(name) == {"slay"}:
                en = 'a Quest\'s Monster is never played, so "play" could never happen to it'
                es = 'el Monstruo de una Misión nunca se juega, así que "play" no podría darse'
                yield Finding(monster, ("abilities", position, "when"), (en, es))
