"""The pictures of the rules. Those of the map come from `positions/`, judged by the library."""

from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from dungeoneer_core import Map, Violation, drawing
from dungeoneer_core._language.names import Language
from dungeoneer_core.records import Record, verify
from tools.reference import HERE, diagrams, maps
from tools.reference.citing import chips
from tools.reference.markup import Content, Page, pick, tag
from tools.reference.telling import ruled

# Each position, under the clause that it illustrates. Its one action is the placement shown.
_PLACEMENTS = {
    "3.3b": ("joined", "isolated", "wall-to-door"),
    "3.3c": ("room-to-grow", "closed", "pocket"),
}


@cache
def _position(name: str) -> Record:
    return Record.load(HERE / "positions" / f"{name}.toml")


class Placement(NamedTuple):
    """A picture's mark, and the violation if the referee refuses it."""

    mark: drawing.Mark
    violation: Violation | None


def placement(name: str) -> Placement:
    """The referee's verdict on the placement of one of the positions."""
    record = _position(name)
    action, refusal = record.start.parse(record.actions[0]), verify(record).refusal
    assert action.cell is not None
    mark = drawing.Mark(
        cell=action.cell,
        allowed=refusal is None,
        card=next(card for card in record.cards.maps if card.name == action.card),
        turned=action.turned,
        clause=refusal.violation.clause if refusal else "",
    )
    return Placement(mark, refusal.violation if refusal else None)


def _placed(page: Page, name: str, lang: Language) -> Markup:
    record, (mark, violation) = _position(name), placement(name)
    game = record.start
    sentence = game.describe(game.parse(record.actions[0]), lang) + "."
    caption: list[Content] = [ruled(lang, sentence)]
    if violation:
        caption = [ruled(lang, sentence, game.describe(violation, lang), violation.basis.split())]
    if name == "wall-to-door":
        caption.append(chips([name], lang))
    picture = maps.image(page, drawing.svg(game.map, lang=lang, marks=[mark]))
    return tag("figure", picture, tag("figcaption", caption))


def _exits(page: Page, lang: Language) -> Markup:
    dungeon: Map = _position("exits").start.map
    caption = tag("figcaption", chips(["6a", "6c", "6d", "6f"], lang))
    return tag("figure", maps.image(page, drawing.svg(dungeon, lang=lang)), caption)


def for_clause(page: Page, clause: str, lang: Language) -> Content:
    """The picture that belongs under a clause, if any."""
    if clause in _PLACEMENTS:
        return tag("div.gallery", (_placed(page, name, lang) for name in _PLACEMENTS[clause]))
    if clause == "6a":
        return _exits(page, lang)
    diagram = {"3a": diagrams.turn, "4b": diagrams.attack}.get(clause)
    return diagram(lang) if diagram else None


def page(lang: Language) -> Page:
    """All of them together."""
    made = Page("pictures", pick(lang, "The rules in pictures", "Las reglas en dibujos"))
    for anchor, en, es, clause in (
        ("turn", "The turn", "El turno", "3a"),
        ("attack", "The course of an attack", "El desarrollo de un ataque", "4b"),
        ("joining", "Joining a card to the map", "Unir una carta al mapa", "3.3b"),
        ("growing", "Leaving room to grow", "Dejar sitio para crecer", "3.3c"),
        ("exits", "Kinds of exit", "Tipos de salida", "6a"),
    ):
        made.heading(pick(lang, en, es), anchor)
        made.add(for_clause(made, clause, lang))
    return made
