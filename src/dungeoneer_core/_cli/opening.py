"""Opening a record, for the commands that ask about the point where it ends."""

import typer

from dungeoneer_core._cli import telling
from dungeoneer_core._cli.common import REFUSED, reading, say, say_json
from dungeoneer_core._game import Game
from dungeoneer_core._language.names import Language
from dungeoneer_core._records.judging import replay
from dungeoneer_core.records import Record


def game_at_end(file: str, as_json: bool, lang: Language) -> Game:
    """The game where a record ends. One that breaks a rule ends the command with its verdict."""
    with reading(as_json, lang):
        record = Record.load(file)
        verdict = replay(record)
    if verdict.game is not None and verdict.ok:
        return verdict.game
    if as_json:
        say_json(telling.verdict_data(record, verdict, lang))
    else:
        say(*telling.breach_lines(file, verdict, lang))
    raise typer.Exit(REFUSED)
