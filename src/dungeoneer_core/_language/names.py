"""Comparing and showing names as people type them."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

Language: TypeAlias = Literal["en", "es"]
LANGUAGES: tuple[Language, ...] = ("en", "es")

_LOOKALIKES = str.maketrans({"\u2018": "'", "\u2019": "'", "\u2212": "-", "\u2013": "-"})


def fold(text: str) -> str:
    """The text without case, accents or doubled spaces: equal folds are the same name."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(text.casefold().split())


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant, if any is close."""
    import difflib  # Only a mistake pays for the import.

    by_fold = {fold(name): name for name in known}
    matches = difflib.get_close_matches(fold(word[:200]), by_fold, n=1, cutoff=0.5)
    return by_fold[matches[0]] if matches else None


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def in_a_list(parts: Sequence[str], conjunction: str) -> str:
    """The parts with commas between them, and the conjunction before the last."""
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} {conjunction} {parts[-1]}"
