"""When defeat and victory are judged."""

from dungeoneer_core._model.steps import Aftermath
from dungeoneer_core._model.table import Table

_AFTERMATH = Aftermath()


def judge_afterwards(table: Table) -> None:
    """Judge once what is about to start is over, or, if it is part of something else, once that is.

    Implements: 1b, aftermath.
    """
    if Aftermath not in map(type, table.stack):
        table.then(_AFTERMATH)
