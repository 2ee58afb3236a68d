"""Records: whole games, disputes from a position, and conformance cases.

>>> from dungeoneer_core import Game
>>> game = Game.new(players=["Ana", "Luis"])
>>> record = Record.of(game, game.legal_actions()[:1])
>>> verify(Record.parse(record.to_toml())).ok
True
"""

from dungeoneer_core._model.arguments import require as _require
from dungeoneer_core._records import judging as _judging
from dungeoneer_core._records.record import Record
from dungeoneer_core._records.verdicts import Defect, Move, Refusal, Verdict

__all__ = ["Defect", "Move", "Record", "Refusal", "Verdict", "verify"]


def verify(record: Record) -> Verdict:
    """Judge a record, stopping at the first line that breaks a rule.

    Raises `Unreadable` for a line, reached before that, which is no action or is ambiguous.
    """
    _require(record, Record, "record", "pass Record.load(path) or Record.parse(text)")
    return _judging.verify(record)
