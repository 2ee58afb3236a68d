"""Matching keys, words and tags as people spell them, and quoting them in messages."""

from collections.abc import Collection
from typing import TypeAlias

from dungeoneer_core._language.names import fold, nearest

Text: TypeAlias = tuple[str, str]
"""A message in English and in Spanish."""

Path: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


def loose(text: str) -> str:
    """The text folded, with hyphens and underscores read as spaces."""
    return " ".join(fold(text).replace("-", " ").replace("_", " ").split())


def quoted(text: object) -> str:
    """A user's text in quotes, cut short if it is long."""
    shown = str(text)
    return f'"{shown}"' if len(shown) <= 70 else f'"{shown[:60]}..."'


def suggestion(match: str | None) -> Text:
    """The end of a message that offers the nearest match, if there is one."""
    if match is None:
        return ("", "")
    return (f'; did you mean "{match}"?', f'; ¿querías decir "{match}"?')


def hint(word: str, known: Collection[str]) -> Text:
    """The end of a message about an unknown word: the nearest one, or else all there are."""
    match = nearest(word, known)
    if match is not None or not 0 < len(known) <= 30:
        return suggestion(match)
    listed = ", ".join(known)
    return (f"; the choices are: {listed}", f"; las opciones son: {listed}")


def _likeness(word: str, known: str) -> float:
    import difflib  # Only a mistake pays for the import.

    return difflib.SequenceMatcher(None, loose(word), loose(known)).ratio()


def is_slip_for(word: str, known: str) -> bool:
    """Whether a word is so like a known one that it can hardly be meant as a word of its own."""
    return _likeness(word, known) >= 0.8


def likely(word: str, known: Collection[str]) -> str | None:
    """The nearest name or tag, if worth offering: among so many, one is always a bit alike."""
    match = nearest(word, known)
    if match and (_likeness(word, match) >= 0.65 or loose(word) in loose(match)):
        return match
    return None
