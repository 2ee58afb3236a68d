"""Finding what could never apply in a card set, and what would spoil a game."""

from dungeoneer_core._model.cards import CardSet
from dungeoneer_core._model.errors import Problem


def find_mistakes(cards, unread=()):
    return iter(())


def find_warnings(cards):
    return iter(())


def mistakes(cards: CardSet) -> list[Problem]:
    return []


def warnings(cards: CardSet) -> list[Problem]:
    return []
