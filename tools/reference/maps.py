"""Maps drawn by the library, as files beside the pages so that a phone loads them when needed."""

import hashlib
from xml.etree import ElementTree

from markupsafe import Markup

from dungeoneer_core import Game, Map, drawing
from dungeoneer_core._language.names import Language
from dungeoneer_core.cards import MapCard
from dungeoneer_core.drawing._picture import picture
from dungeoneer_core.drawing._scene import scene_of
from dungeoneer_core.records import Record, Verdict
from tools.reference.markup import Content, Page, tag

_SVG = "{http://www.w3.org/2000/svg}"


def image(page: Page, svg: str) -> Markup:
    """The picture, with its own description as its text. A tap opens it at full size."""
    name = f"maps/{hashlib.sha256(svg.encode()).hexdigest()[:12]}.svg"
    page.files[name] = svg
    root = ElementTree.fromstring(svg)
    size = {key: root.get(key) for key in ("width", "height")}
    shown = tag("img", src=f"@/{name}", alt=root.findtext(f"{_SVG}desc"), loading="lazy", **size)
    return tag("a.map", shown, href=f"@/{name}")


def of_card(page: Page, card: MapCard, lang: Language) -> Markup:
    """One Map card."""
    return image(page, drawing.svg(Map([((0, 0), card, False)]), lang=lang))


def _of_game(page: Page, game: Game, lang: Language, marks: list[drawing.Mark]) -> Markup:
    # Without the Heroes' panels: an example says in words the few numbers that matter.
    return image(page, picture(scene_of(game, lang, marks)._replace(panels=[])))


def _map_matters(record: Record, verdict: Verdict) -> bool:
    position, expect = record._file.position, record._file.expect
    verbs = {move.action.verb for move in verdict.moves}
    return bool(
        verbs & {"move", "place"}
        or (expect and expect.map)
        or (position and (position.map or position.placing or position.monsters))
        or (position and any(hero.at for hero in position.heroes.values()))
    )


def cards_that_matter(record: Record, verdict: Verdict) -> list[str]:
    """The Map cards that do more than a picture shows."""
    if verdict.game is None or not _map_matters(record, verdict):
        return []
    return [tile.card.name for tile in verdict.game.map.values() if tile.card.abilities]


def of_record(
    page: Page, record: Record, verdict: Verdict, lang: Language
) -> tuple[Content, Content]:
    """The map, if it matters: at the start, and at the end if changed; with a refused placement."""
    if verdict.game is None or not _map_matters(record, verdict):
        return None, None
    marks = []
    if refusal := verdict.refusal:
        action = refusal.game.parse(refusal.text)
        card = next((card for card in record.cards.maps if card.name == action.card), None)
        if action.verb == "place" and action.cell and card:
            clause = refusal.violation.clause
            marks = [
                drawing.Mark(
                    cell=action.cell, allowed=False, card=card, turned=action.turned, clause=clause
                )
            ]
    start, end = record.start, verdict.game
    if start.map == end.map:
        return _of_game(page, start, lang, marks), None
    before = _of_game(page, start, lang, []) if record._file.position else None
    return before, _of_game(page, end, lang, marks)
