"""One cell of the picture: a Map card with all that is on it, or a mark."""

from dungeoneer_core._language.names import printable
from dungeoneer_core._model.words import Cell, Side, cell_name
from dungeoneer_core.drawing import _art as art
from dungeoneer_core.drawing._art import Block, at, box, sign, tag, words
from dungeoneer_core.drawing._letters import clip, pixels, wrap
from dungeoneer_core.drawing._scene import Mark, Space, Thing, Way

WIDTH, LEAST_HEIGHT = 140, 124
_WALL, _DOORWAY, _INSET = 8, 44, 19
_ROOM = WIDTH - 2 * _INSET
_FRAME = 2 * _INSET + 20  # The height that walls and the footer take.
_NAME, _LABEL = pixels(12, bold=True), pixels(11)


def _thing(thing: Thing) -> Block:
    """Heroes and Monsters are counters lying on the card; the rest is printed on it."""
    is_counter = thing.seat is not None or thing.sign == "monster"
    edge = 4 if is_counter else 0
    room = _ROOM - 15 - 2 * edge
    lines = wrap(thing.label, room, _LABEL, 1 if thing.seat is not None else 6)
    width = max(map(_LABEL, lines), default=0) + 15 + 2 * edge
    height = 12 * len(lines) + (5 if is_counter else 2)
    fill = art.INK if thing.seat is None else art.SEATS[thing.seat]
    parts = [box(0, 0, width, height, fill, rx=8)] if is_counter else []
    parts.append(sign(thing.sign, edge + 6, height / 2, "#fff" if is_counter else ""))
    for number, line in enumerate(lines):
        y = height / 2 + 12 * (number - (len(lines) - 1) / 2)
        parts.append(words(edge + 15, y, line, 11, "#fff" if is_counter else art.INK))
    return Block(width, height + 2, "".join(parts))


def contents(space: Space) -> Block:
    """A card's name, and what is in the space."""
    # A long word is better a little smaller than split.
    longest = max(map(_NAME, space.name.split()), default=1)
    size = max(9.5, min(12, 12 * _ROOM / (longest + 2)))
    lines = wrap(space.name, _ROOM, pixels(size, bold=True), 4)
    name = "".join(
        words(_ROOM / 2, 7 + 14 * number, line, size, art.INK, bold=True, anchor="middle")
        for number, line in enumerate(lines)
    )
    things = art.flow(map(_thing, space.things), _ROOM, 3, centred=True)
    return art.stack([Block(_ROOM, 14 * len(lines), name), things], _ROOM, 4)


def height_for(inside: Block) -> float:
    """The least height of a card with these contents."""
    return max(LEAST_HEIGHT, inside.height + _FRAME)


def _footer(space: Space, y: float) -> str:
    parts, x = [], WIDTH - _INSET - 2.0
    for name, amount in (("peril", space.card.peril), ("glory", space.card.glory)):
        if amount:
            x -= _NAME(str(amount))
            parts += [words(x, y, str(amount), 12, art.INK, bold=True), sign(name, x - 8, y)]
            x -= 19
    return "".join(parts) + words(_INSET + 2, y, cell_name(space.cell), 11, art.SOFT_INK)


def door(way: Way, turn: int = 0) -> str:
    """A plate along the wall, centred on the origin: solid while shut, and hollow once opened."""
    colour, length = art.DOORS[way.kind], pixels(10.5)(way.threat) + (26 if way.threat else 22)
    if way.opened:
        plate = box(
            -length / 2, -7, length, 14, "#fff", rx=7, stroke=colour, stroke_dasharray="3 2"
        )
    else:
        plate = box(-length / 2, -8.5, length, 17, colour, rx=2)
    ink = colour if way.opened else "#fff"
    label = words(7, 0, way.threat, 10.5, ink, anchor="middle") if way.threat else ""
    return plate + sign(way.kind, 11 - length / 2, 0, ink, -turn) + label


def on_exit(colour: str) -> str:
    """A Hero who stands on an exit, centred on the origin."""
    return tag("circle", r=9, fill=colour, stroke="#fff", stroke_width=1.5) + sign(
        "hero", 0, 0, "#fff"
    )


def card(space: Space, inside: Block, height: float) -> str:
    """A Map card, whose open exits reach the edge of its cell."""
    floor = art.FLOORS[space.card.type]
    parts = [
        box(1, 1, WIDTH - 2, height - 2, art.STONE, rx=6),
        box(1 + _WALL, 1 + _WALL, WIDTH - 2 - 2 * _WALL, height - 2 - 2 * _WALL, floor, rx=2),
    ]
    middles: dict[Side, tuple[float, float, int]] = {
        "north": (WIDTH / 2, 9, 0),
        "east": (WIDTH - 9, height / 2, 90),
        "south": (WIDTH / 2, height - 9, 0),
        "west": (9, height / 2, -90),
    }
    for side, way in space.ways.items():
        x, y, turn = middles[side]
        if way.kind != "wall":
            gap = box(-_DOORWAY / 2, -9.3, _DOORWAY, 18.6, floor)
            parts.append(at(x, y, door(way, turn) if way.threat else gap, turn))
    spare = (height - inside.height - _FRAME) / 2
    parts += [at(_INSET, _INSET + 2 + spare, inside.markup), _footer(space, height - _INSET - 8)]
    for number, thing in enumerate(thing for thing in space.things if thing.side):
        if thing.side and thing.seat is not None:
            # At the end of the plate, so that the Threat can still be read.
            x, y, turn = middles[thing.side]
            along = min(pixels(10.5)(space.ways[thing.side].threat) / 2 + 21, 54) + 3 * number
            x, y = (x, y + along) if turn else (x + along, y)
            parts.append(at(x, y, on_exit(art.SEATS[thing.seat])))
    return "".join(parts)


def badge(verdict: str, clause: str = "") -> str:
    """A tick or a cross with its clause, centred on the origin."""
    measure = pixels(13, bold=True)
    clause = clip(printable(clause), _ROOM - 14, measure)
    width = measure(clause) + 31 if clause else 22
    plate = box(-width / 2, -11, width, 22, art.VERDICTS[verdict], rx=11, stroke="#fff")
    label = words(8, 0, clause, 13, "#fff", bold=True, anchor="middle") if clause else ""
    return plate + sign(verdict, 11 - width / 2 + bool(clause), 0, "#fff") + label


def marked(cell: Cell, mark: Mark, height: float, *, is_empty: bool) -> str:
    """A mark, over a card or on the bare table. Only corners are drawn, to leave exits in sight."""
    verdict = "allowed" if mark.allowed else "forbidden"
    corners = "".join(
        f"M{x + across} {y:g}H{x}v{down}"
        for x, across in ((4, 20), (WIDTH - 4, -20))
        for y, down in ((4, 20), (height - 4, -20))
    )
    outline = art.line(corners, art.OUTLINES[verdict], 3.5, None if mark.allowed else "2 6")
    if not is_empty:
        return outline + at(WIDTH / 2, _INSET + 11, badge(verdict, mark.clause))
    ground = box(4, 4, WIDTH - 8, height - 8, art.PANEL)
    name = words(_INSET + 2, height - _INSET - 8, cell_name(cell), 11, art.FADED)
    return ground + outline + name + at(WIDTH / 2, height / 2, badge(verdict, mark.clause))
