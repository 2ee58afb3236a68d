"""Checking values that are built in Python, where no file reader has seen them."""

from collections.abc import Sequence


def require(value: object, kind: type, what: str, advice: str = "") -> None:
    """Raise `TypeError` unless the value is of that kind. A bool is no number."""
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        article = "an" if kind.__name__[0] in "AEIOUi" else "a"
        problem = f"{what} must be {article} {kind.__name__}, not {type(value).__name__}"
        raise TypeError(f"{problem}; {advice}" if advice else problem)


def require_word(value: object, words: Sequence[str], what: str, besides: str = "") -> None:
    """Raise unless the value is one of the words, exactly as it is spelled there."""
    if value not in words:
        error = ValueError if isinstance(value, str) else TypeError
        raise error(f"{what} must be one of {', '.join(map(repr, words))}{besides}, not {value!r}")


def require_number(value: int, least: int, what: str) -> None:
    """Raise unless the value is a whole number that a card could print."""
    require(value, int, what)
    if not least <= value <= 99:
        raise ValueError(f"{what} must be from {least} to 99, not {value}")
