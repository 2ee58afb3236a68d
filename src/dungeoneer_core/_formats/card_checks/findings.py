"""What a check reports."""

from typing import NamedTuple

from dungeoneer_core._formats.spelling import Path, Text
from dungeoneer_core._model.cards import Card


class Finding(NamedTuple):
    """Something wrong at a path within a card, or with no card in the set as a whole."""

    card: Card | None
    path: Path
    text: Text
