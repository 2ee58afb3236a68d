"""Finding what could never apply in a card set, and what would spoil a game."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from dungeoneer_core._formats.card_checks.abilities import ability_flaws
from dungeoneer_core._formats.card_checks.dangling import reference_mistakes, tag_warnings
from dungeoneer_core._formats.card_checks.findings import Finding
from dungeoneer_core._formats.card_checks.kinds import kind_flaws, size_flaws
from dungeoneer_core._formats.card_checks.names import name_mistakes, size_mistakes
from dungeoneer_core._formats.card_checks.supplies import supply_warnings
from dungeoneer_core._formats.limits import capped
from dungeoneer_core._model.cards import Card, CardSet
from dungeoneer_core._model.errors import Problem


def mistakes(cards: CardSet) -> list[Problem]:
    """What makes a set unusable: anything that could never apply, or that cannot be run."""
    return _problems(find_mistakes(cards.cards))


def warnings(cards: CardSet) -> list[Problem]:
    """What is allowed, but would spoil a game."""
    return _problems(find_warnings(cards))


def find_mistakes(cards: Sequence[Card], unread: Collection[str] = ()) -> Iterator[Finding]:
    """The mistakes and their places. `unread` has the names and tags of unreadable cards."""
    oversize = list(size_mistakes(cards))
    oversize += [Finding(card, *flaw) for card in cards for flaw in size_flaws(card)]
    if oversize:
        yield from oversize
        return
    yield from name_mistakes(cards)
    for card in cards:
        for flaws in (kind_flaws(card), ability_flaws(card)):
            yield from (Finding(card, *flaw) for flaw in flaws)
    yield from reference_mistakes(cards, unread)


def find_warnings(cards: CardSet) -> Iterator[Finding]:
    """The warnings and their places."""
    yield from supply_warnings(cards)
    yield from tag_warnings(cards.cards)


def _problems(findings: Iterable[Finding]) -> list[Problem]:
    return capped(Problem(*text, card=card.name if card else "") for card, _, text, _ in findings)
