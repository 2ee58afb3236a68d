"""Reading TOML, with the keys, quotes and line breaks that people really type."""

import re
import tomllib
from collections.abc import Iterator
from itertools import count, repeat

from dungeoneer_core._formats.limits import capped
from dungeoneer_core._formats.scanning import BAD_TEXT, DOUBLE, SINGLE, Scanner, Spot, gap_of
from dungeoneer_core._formats.spelling import quoted
from dungeoneer_core._formats.writing import toml_string
from dungeoneer_core._model.errors import Problem, Unreadable

_SPACES = re.compile(r"[^\S\n]*")
_KEY = re.compile(rf"[^\n.=:,#\[\]{{}}{DOUBLE}]*")
_LONG_START = re.compile(f"\"{{3}}|'{{3}}|(?![\"'])(?:[{DOUBLE}]{{3}}|[{SINGLE}]{{3}})")
_LONG_ENDS = {
    '"': (re.compile(r'\\.|"{3,5}'), re.compile(rf"\\.|[{DOUBLE}]{{3}}")),
    "'": (re.compile("'{3,5}"), re.compile(f"[{SINGLE}]{{3}}")),
}
_LITERAL_END = re.compile("['\n]")
_BREAK = re.compile(r"\\[ \t]*\n[ \t\n]*|(\n|\\n|\\u000[aA]|\\U0000000[aA])|\\.")
_DIGITS = "[0-9](?:_?[0-9])*"


class _Toml(Scanner):
    gap = gap_of(r"#[^\n]*")
    number = re.compile(
        rf"[-+]?(?:0|(?!0){_DIGITS})(?:\.{_DIGITS})?(?:[eE][-+]?[0-9]{{1,2}})?"
        r"|0x[0-9a-fA-F]+|0o[0-7]+|0b[01]+"
    )
    constants = ("true", "false")

    def scan(self) -> None:
        table, depth = self.root, 1
        headed: set[Spot] = set()
        while mark := self.peek():
            if mark == "[":
                table, depth = self._heading(headed)
            else:
                self.pair(table, depth)
            if self._next() not in ("\n", "#", ""):
                self.expected("a new line", "un salto de línea")
            self.emit("\n")

    def _next(self) -> str:
        """Pass over spaces, and give the next character of the line."""
        spaces = _SPACES.match(self.text, self.at)
        self.at = spaces.end() if spaces else self.at
        return self.text[self.at : self.at + 1]

    def _take(self, mark: str) -> None:
        self._next()
        if not self.text.startswith(mark, self.at):
            self.expected(mark, mark)
        self.at += len(mark)
        self.emit(mark)

    def _heading(self, headed: set[Spot]) -> tuple[Spot, int]:
        brackets = 2 if self.text.startswith("[[", self.at) else 1
        self._take("[" * brackets)
        spot, is_new, depth = self._key(self.root, 1)
        self._take("]" * brackets)
        if brackets == 1:
            if spot.is_list or spot in headed:
                spot = self.repeated(spot)
            headed.add(spot)
            return spot, depth + 1
        if not (is_new or spot.is_list):
            spot = self.repeated(spot)
        spot.is_list = True
        item = spot.inside[len(spot.inside)] = self.spot(depth + 1)
        return item, depth + 2

    def _key(self, table: Spot, depth: int) -> tuple[Spot, bool, int]:
        while True:
            spot, is_new = self.member(table, self._key_part(), depth)
            # In its first spelling, so that [[Monsters]] and [[monsters]] make one list.
            self.emit(toml_string(spot.key))
            if self._next() != ".":
                return spot, is_new, depth
            self._take(".")
            table = spot.inside.get(len(spot.inside) - 1, spot) if spot.is_list else spot
            depth += 1 + spot.is_list

    def _key_part(self) -> str:
        mark = self._next()
        if mark and mark in DOUBLE + SINGLE:
            try:
                return str(tomllib.loads(f"key = {self.string()}")["key"])
            except tomllib.TOMLDecodeError:
                self.fail(*BAD_TEXT)
        found = _KEY.match(self.text, self.at)
        if not found or not found[0]:
            self.expected("a key", "una clave")
        self.at = found.end()
        return found[0].strip()

    def pair(self, table: Spot, depth: int) -> None:
        spot, is_new, depth = self._key(table, depth)
        if self._next() != "=":
            key = quoted(spot.key)
            self.fail(f"expected = after {key}", f"se esperaba = después de {key}")
        self._take("=")
        self._next()
        self.value(spot if is_new else self.repeated(spot), depth)

    def string(self) -> str:
        if opening := _LONG_START.match(self.text, self.at):
            quote = '"' if opening[0][0] in DOUBLE else "'"
            ends = _LONG_ENDS[quote][opening[0] != quote * 3 :]
            inside, closing = self.enclosed(3, *ends)
            return quote * 3 + inside + quote * len(closing)
        if self.text[self.at] == "'":
            end = _LITERAL_END.search(self.text, self.at + 1)
            if end and end[0] == "'":
                return f"'{self.enclosed(1, _LITERAL_END)[0]}'"
        return self.short_string()

    def refusal(self, error: tomllib.TOMLDecodeError, strict: str) -> Problem:
        """The parser's complaint about the strict text, at its line of the real one."""
        place = re.search(r"\(at line (\d+), column (\d+)\)$", str(error))
        offset = len(strict)
        if place:
            rest = strict.split("\n", int(place[1]) - 1)[-1]
            offset += int(place[2]) - 1 - len(rest)
        for piece, line in zip(self.strict, self.lines, strict=True):
            if offset < len(piece):
                line += piece.count("\n", 0, offset)
                break
            offset -= len(piece)
        if re.match("Illegal char|Unescaped|Invalid hex|Escaped char|Found invalid", str(error)):
            return Problem(*BAD_TEXT, self.file, line)
        return Problem(
            "this adds to something that was already given in full further up",
            "esto amplía algo que ya se dio por completo más arriba",
            self.file,
            line,
        )


def parse_toml(text: str, file: str) -> tuple[dict[str, object], Spot]:
    """The data, and where each part of it stands."""
    scanner = _Toml(text, file)
    scanner.scan()
    if scanner.problems:
        raise Unreadable(*capped(scanner.problems))
    strict = "".join(scanner.strict)
    try:
        return tomllib.loads(strict), scanner.root
    except tomllib.TOMLDecodeError as error:
        raise Unreadable(scanner.refusal(error, strict)) from None


def line_numbers(line: int, written: str) -> Iterator[int]:
    """The file's line for each line of a string's value; escapes can join and split them."""
    if not written.startswith(('"""', "'''")):
        yield from repeat(line)
    start = 4 if written[3] == "\n" else 3
    line += start - 3
    if written[0] == "'" or "\\" not in written:
        yield from count(line)
    begins = line
    for found in _BREAK.finditer(written, start):
        line += found[0].count("\n")
        if found[1]:
            yield begins
        if found[1] or found.start() == start:
            begins, start = line, found.end()
    yield from repeat(begins)
