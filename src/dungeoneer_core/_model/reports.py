"""What the referee says: events that happened, and violations that were refused."""

from msgspec import Struct

from dungeoneer_core._language.messages import Fact, event_text, violation_text


class _Report(Struct, frozen=True, gc=False):
    basis: str
    """Clause ids and ruling names, separated by spaces; the deciding clause comes first."""
    kind: str
    """A short stable name for what happened or is wrong, such as "wounded"."""
    facts: tuple[Fact, ...] = ()
    """The names and numbers in the message."""

    @property
    def clause(self) -> str:
        """The id of the deciding clause, such as "3.3c"."""
        return self.basis.partition(" ")[0]

    @property
    def clauses(self) -> tuple[str, ...]:
        """The ids of all the clauses that bear on it, the deciding one first."""
        return tuple(word for word in self.basis.split() if word[0].isdigit())

    @property
    def rulings(self) -> tuple[str, ...]:
        """The names of the rulings that it rests on."""
        return tuple(word for word in self.basis.split() if not word[0].isdigit())


class Event(_Report, frozen=True):
    """Something that happened, with the clause that made it happen."""

    @property
    def message(self) -> str:
        """What happened, in English. `Game.describe` also speaks Spanish."""
        return event_text(self.kind, self.facts)

    def __str__(self) -> str:
        return f"{self.message} ({self.clause})"


class Violation(_Report, frozen=True):
    """Why something is not allowed, with the clause that forbids it."""

    @property
    def message(self) -> str:
        """The reason, in English. `Game.describe` also speaks Spanish."""
        return violation_text(self.kind, self.facts)

    def __str__(self) -> str:
        return f"{self.message} ({self.clause})"


class RuleViolation(Exception):
    """Raised in place of doing what the rules forbid."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation
        self.clause = violation.clause
        self.rulings = violation.rulings
        self.message = violation.message
