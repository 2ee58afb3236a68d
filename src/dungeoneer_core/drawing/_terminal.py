"""The scene in letters. A box has little room, so what does not fit is listed under the map."""

from collections.abc import Iterable, Iterator, Sequence

from dungeoneer_core._model.words import cell_name
from dungeoneer_core.drawing._letters import clip, columns, in_ascii, wrap
from dungeoneer_core.drawing._panels import Panel
from dungeoneer_core.drawing._scene import Scene, Space, Way
from dungeoneer_core.drawing._words import phrase

_NARROWEST, _WIDEST = 10, 18
_LINES, _ASCII_LINES = "┌┐└┘─│", "++++-|"
_SIGNS = {
    "trapped": "!",
    "treacherous": "~",
    "locked": "#",
    "confusing": "?",
    "opened": "/",
    "glory": "*",
    "peril": "%",
    "pit": "O",
    "spikes": "^",
    "hazard": "=",
    "token": "o",
    "hero": "@",
    "down": "_",
    "monster": "&",
}


def _sign(way: Way) -> str:
    return _SIGNS.get("opened" if way.opened else way.kind, " ")


class Terminal:
    """Draws one scene within a width."""

    def __init__(self, scene: Scene, width: int, ascii: bool) -> None:
        self._scene, self._width = scene, width
        self._lines, self._dots = (_ASCII_LINES, ".") if ascii else (_LINES, "…")
        self._plain = in_ascii if ascii else str

    def draw(self) -> str:
        """The title, the map, notes on its spaces, the panels and the legend."""
        scene = self._scene
        legend = [
            f"{_SIGNS[sign]} {meaning.partition(',')[0]}"
            for sign, meaning in scene.legend()
            if sign in _SIGNS
        ]
        sections = (
            self._wrapped(scene.title),
            *self._bands(),
            self._notes(),
            *map(self._panel, scene.panels),
            self._flowed(legend, ""),
        )
        texts = ("\n".join(line.rstrip() for line in section) for section in sections)
        return "\n\n".join(filter(None, texts))

    def _wrapped(self, text: str, indent: str = "") -> Iterator[str]:
        lines = wrap(self._plain(text), self._width - len(indent) - 2, columns)
        for number, line in enumerate(lines):
            yield indent + ("  " if number else "") + line

    def _flowed(self, items: Iterable[str], indent: str) -> list[str]:
        lines: list[str] = []
        for item in map(self._plain, items):
            if lines and columns(f"{lines[-1]}   {item}") <= self._width:
                lines[-1] += f"   {item}"
            else:
                lines += self._wrapped(item, indent)
        return lines

    def _bands(self) -> Iterator[list[str]]:
        """The map; one too wide even for the narrowest boxes is cut into bands, west first."""
        xs, ys = self._scene.grid()
        if not xs:
            return
        bands = -(-len(xs) // (self._width // _NARROWEST))
        across = -(-len(xs) // bands)
        size = min(_WIDEST, self._width // across)
        for first in range(0, len(xs), across):
            rows = [[self._scene.spaces.get((x, y)) for x in xs[first:][:across]] for y in ys]
            drawn = "\n".join(line.rstrip() for row in rows for line in self._row(row, size))
            yield drawn.strip("\n").split("\n")

    def _row(self, row: Sequence[Space | None], size: int) -> Iterator[str]:
        insides = [self._inside(space, size - 2) if space else [] for space in row]
        height = max(3, *map(len, insides))
        boxes = [
            self._box(space, inside, size - 2, height) if space else [" " * size] * (height + 2)
            for space, inside in zip(row, insides, strict=True)
        ]
        return map("".join, zip(*boxes, strict=True))

    def _inside(self, space: Space, room: int) -> list[str]:
        """The name, the Heroes and Monsters, then the cell with what the space yields."""
        lines = wrap(self._plain(space.name), room, columns, 3, self._dots)
        printed = ""
        for thing in space.things:
            if thing.seat is None and thing.sign != "monster":
                printed += _SIGNS[thing.sign]
            else:
                lines.append(_SIGNS[thing.sign] + self._plain(thing.label))
        amounts = (("glory", space.card.glory), ("peril", space.card.peril))
        yields = " ".join(f"{_SIGNS[name]}{amount}" for name, amount in amounts if amount)
        last = wrap(f"{cell_name(space.cell)} {yields} {printed}", room, columns)
        return [clip(line, room, columns, self._dots) for line in lines] + last

    def _box(self, space: Space, inside: list[str], room: int, height: int) -> list[str]:
        north_west, north_east, south_west, south_east, level, upright = tuple(self._lines)

        def edge(way: Way) -> str:
            gap = "" if way.kind == "wall" else f" {_sign(way)} "
            return (level * ((room - len(gap)) // 2) + gap).ljust(room, level)

        def side(way: Way, number: int) -> str:
            return _sign(way) if number == (height - 1) // 2 and way.kind != "wall" else upright

        ways, lines = space.ways, []
        for number, line in enumerate([*inside[:-1], *[""] * (height - len(inside)), inside[-1]]):
            spare = room - columns(line)
            padded = " " * (spare // 2) + line + " " * (spare - spare // 2)
            lines.append(side(ways["west"], number) + padded + side(ways["east"], number))
        top = north_west + edge(ways["north"]) + north_east
        return [top, *lines, south_west + edge(ways["south"]) + south_east]

    def _notes(self) -> Iterator[str]:
        for space in self._scene.spaces.values():
            notes = [*self._scene.doors(space), *(t.told for t in space.things if t.seat is None)]
            if notes:
                where = phrase(self._scene.lang, "at", space.cell)
                yield from self._wrapped(f"{space.name} {where}: {'; '.join(notes)}")

    def _panel(self, panel: Panel) -> Iterator[str]:
        indent = "" if panel.seat is None else "  "
        if panel.title:
            yield from self._wrapped(f"{panel.title}: {panel.note}")
        numbers = [f"{name} {value}" for name, value in panel.numbers]
        for group in (numbers[:4], numbers[4:]):
            yield from self._flowed(group, indent)
        for name, value in panel.lists:
            yield from self._wrapped(f"{name}: {value}", indent)
