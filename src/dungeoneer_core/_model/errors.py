"""Input that cannot be understood, as opposed to an action that breaks a rule."""

from msgspec import Struct

from dungeoneer_core._language.names import Language, printable


class Problem(Struct, frozen=True):
    """One thing wrong with some input, and where."""

    en: str
    es: str
    file: str = ""
    line: int | None = None
    card: str = ""
    """The card that it is about, in a card set."""

    def text(self, lang: Language = "en") -> str:
        """`file:line: card: cause`, with whichever parts are known."""
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        parts = (place, self.card, self.es if lang == "es" else self.en)
        return printable(": ".join(part for part in parts if part))

    def __str__(self) -> str:
        return self.text()


class Unreadable(ValueError):
    """Raised for text or data that is not what it should be. It lists every problem found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Ambiguous(Unreadable):
    """Raised for an action that could mean more than one thing."""
