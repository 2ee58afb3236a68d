"""What a check reports."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from dungeoneer_core._formats.spelling import Path, Text
from dungeoneer_core._model.cards import Card


class Finding(NamedTuple):
    """Something wrong at a path within a card, or with no card in the set as a whole."""

    card: Card | None
    path: Path
    text: Text


Flaws: TypeAlias = Iterator[tuple[Path, Text]]
"""What is wrong within one card."""
