"""Reading JSON, with the comments, last commas and quotes that editors and people add."""

import re

import msgspec

from dungeoneer_core._formats.limits import capped
from dungeoneer_core._formats.scanning import BAD_TEXT, DOUBLE, SINGLE, Scanner, Spot, gap_of
from dungeoneer_core._model.errors import Unreadable


class _Json(Scanner):
    gap = gap_of(r"(?://|#)[^\n]*|/\*.*?\*/")
    number = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?")
    constants = ("true", "false", "null")

    def string(self) -> str:
        strict = self.short_string().replace("\t", "\\t")
        self._decoded(strict)
        return strict

    def _decoded(self, strict: str) -> str:
        try:
            return msgspec.json.decode(strict, type=str)
        except msgspec.DecodeError:
            self.fail(*BAD_TEXT)

    def pair(self, table: Spot, depth: int) -> None:
        if self.text[self.at] not in DOUBLE + SINGLE:
            self.expected("a key in quotes", "una clave entre comillas")
        key = self.string()
        spot, is_new = self.member(table, self._decoded(key), depth)
        if not is_new:
            spot = self.repeated(spot)
        if self.peek() != ":":
            self.expected("a colon", "el signo de dos puntos")
        self.at += 1
        self.emit(key + ":")
        self.peek()
        self.value(spot, depth)


def looks_like_json(text: str) -> bool:
    """Whether the first thing in the text is a brace, with which no TOML begins."""
    return _Json(text, "").peek() == "{"


def parse_json(text: str, file: str) -> tuple[dict[str, object], Spot]:
    """The data, and where each part of it stands."""
    scanner = _Json(text, file)
    if scanner.peek() != "{":
        scanner.expected("the { that opens a JSON file", "el { con que empieza un archivo JSON")
    scanner.value(scanner.root, 0)
    if scanner.peek():
        scanner.expected("the end of the file", "el final del archivo")
    if scanner.problems:
        raise Unreadable(*capped(scanner.problems))
    return msgspec.json.decode("".join(scanner.strict)), scanner.root
