"""The picture's colours, signs and few kinds of element.

Nothing has an id, a class or a style, so any number of pictures can share a page.
"""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

TABLE, PANEL, CHALK, FADED = "#232a35", "#323c4b", "#f4f1e8", "#b9c2d0"
INK, SOFT_INK, STONE = "#26221c", "#5f5647", "#756b5c"
FLOORS = {"entrance": "#dde9d0", "passage": "#e6e1d5", "room": "#f8eed5"}
SEATS = ("#1763b8", "#b0245e", "#0b7462", "#9a4f00")
DOORS = {
    "trapped": "#b3261e",
    "treacherous": "#8f4a00",
    "locked": "#27508f",
    "confusing": "#6b3a9e",
}
VERDICTS = {"allowed": "#1d7a3e", "forbidden": "#c22f27"}
OUTLINES = {"allowed": "#5fd08a", "forbidden": "#ff8a80"}

_PAWN = "M-2.8-3.4a2.8 2.8 0 1 1 5.6 0a2.8 2.8 0 1 1-5.6 0M-4.6 6Q-4.2-.2 0-.2T4.6 6z"
# Each sign fills about 12 by 12 around the origin: its colour on a floor, then its outline.
_FILLED = {
    "glory": (
        "#9a6a00",
        "M0-6.4 1.8-2.2 6.3-1.8 2.9 1.2 3.9 5.6 0 3.3-3.9 5.6-2.9 1.2-6.3-1.8-1.8-2.2z",
    ),
    "peril": ("#a3211a", "M0-6.5C2-3 4.6-1 4.6 1.6a4.6 4.6 0 0 1-9.2 0C-4.6-1-2-3 0-6.5z"),
    "trapped": (INK, "M0-5.8 6.2 5H-6.2zM-.8-2v3.6H.8V-2zM-.8 2.5V4H.8V2.5z"),
    "locked": (
        INK,
        "M-4.6-1h1.1v-1.5a3.5 3.5 0 0 1 7 0V-1h1.1v6.6h-9.2zM-2-1h4v-1.5a2 2 0 0 0-4 0z",
    ),
    "pit": (INK, "M-6.5 0a6.5 4.5 0 1 1 13 0a6.5 4.5 0 1 1-13 0M-4.6-1.2Q0-5 4.6-1.2Q0-3-4.6-1.2"),
    "spikes": (INK, "M-6.5 5.5-4.4-4-2.2 3.5 0-6 2.2 3.5 4.4-4 6.5 5.5z"),
    "hazard": ("#8f4a00", "M0-6.6 6.6 0 0 6.6-6.6 0zM-.8-3.6V1H.8V-3.6zM-.8 2v1.6H.8V2z"),
    "token": (
        "#27508f",
        "M-5.5 0a1 1 0 1 1 11 0a1 1 0 1 1-11 0M-2.5 0a1 1 0 1 1 5 0a1 1 0 1 1-5 0",
    ),
    "monster": (
        INK,
        "M-6-6-2.6-3.4h5.2L6-6 5.2 2 2.4 6h-4.8L-5.2 2zM-3.8-1l.8 2.4h2.2zM3.8-1 3 1.4H.8z",
    ),
    "hero": (SEATS[0], _PAWN),
    "down": (
        SEATS[0],
        "M1.4.8a1 1 0 1 1 5.2 0a1 1 0 1 1-5.2 0M-6.4-4Q.8-2.6.8.8T-6.4 3.6zM-6.5 4.6h13V6h-13z",
    ),
}
_STROKED = {
    "treacherous": "M-5.5-1l2.7-3 2.8 3 2.8-3 2.7 3M-5.5 4l2.7-3 2.8 3 2.8-3 2.7 3",
    "confusing": "M0 0a1.2 1.2 0 0 1 2.4 0a2.8 2.8 0 0 1-5.6 0a4.3 4.3 0 0 1 8.6 0q0 3-2.4 4.8",
    "allowed": "M-4.6.4-1.4 3.8 4.8-3.8",
    "forbidden": "M-4-4 4 4M4-4-4 4",
}


def tag(name: str, content: str = "", /, **attributes: float | str | None) -> str:
    """An element. `content` is markup; an underscore in an attribute's name is a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(v) if isinstance(v, str) else f"{round(v, 1):g}"}"'
        for key, v in attributes.items()
        if v is not None
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def at(x: float, y: float, content: str, turn: int = 0) -> str:
    """Markup moved to a point, and turned clockwise about it."""
    turning = f" rotate({turn})" if turn else ""
    return tag("g", content, transform=f"translate({x:.1f} {y:.1f}){turning}")


def box(x: float, y: float, width: float, height: float, fill: str, **more: float | str) -> str:
    """A rectangle."""
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def words(
    x: float, y: float, text: str, size: float, fill: str, *, bold: bool = False, anchor: str = ""
) -> str:
    """A line of text whose middle is at `y`. This is the only way for a name into the picture."""
    look = {"font_weight": "bold" if bold else None, "text_anchor": anchor or None}
    return tag("text", escape(text), x=x, y=y + size * 0.35, font_size=size, fill=fill, **look)


def sign(name: str, x: float, y: float, colour: str = "", turn: int = 0) -> str:
    """A sign with its centre at a point."""
    if name in _FILLED:
        usual, outline = _FILLED[name]
        return at(x, y, tag("path", d=outline, fill=colour or usual, fill_rule="evenodd"), turn)
    return at(x, y, line(_STROKED[name], colour or INK, 2.4 if name in VERDICTS else 1.6), turn)


def line(outline: str, colour: str, width: float, dashes: str | None = None) -> str:
    """A path that is not filled."""
    look = {"stroke_linecap": "round", "stroke_dasharray": dashes}
    return tag("path", d=outline, fill="none", stroke=colour, stroke_width=width, **look)


class Block(NamedTuple):
    """Markup with its top left corner at the origin."""

    width: float
    height: float
    markup: str


def flow(blocks: Iterable[Block], width: float, gap: float, *, centred: bool = False) -> Block:
    """Blocks set like words: side by side while they fit."""
    rows: list[list[Block]] = []
    for block in blocks:
        if rows and _span([*rows[-1], block], gap) <= width:
            rows[-1].append(block)
        else:
            rows.append([block])
    parts, y = [], 0.0
    for row in rows:
        x = (width - _span(row, gap)) / 2 if centred else 0
        for block in row:
            parts.append(at(x, y, block.markup))
            x += block.width + gap
        y += max(block.height for block in row)
    return Block(width, y, "".join(parts))


def _span(row: Sequence[Block], gap: float) -> float:
    return sum(block.width + gap for block in row) - gap


def stack(blocks: Iterable[Block], width: float, gap: float = 0) -> Block:
    """Blocks one under another. Empty ones take no room."""
    parts, y = [], 0.0
    for block in blocks:
        if block.height:
            parts.append(at(0, y, block.markup))
            y += block.height + gap
    return Block(width, max(y - gap, 0), "".join(parts))
