"""An executable rulebook for Dungeoneer: Tomb of the Lich Lord.

It says what is legal, what follows, and which clause says so. Start from `Game`.
"""

from dungeoneer_core._formats.cardsets import load_cards, starter_cards
from dungeoneer_core._game import Game
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import CardSet
from dungeoneer_core._model.errors import Ambiguous, Problem, Unreadable
from dungeoneer_core._model.map import Map
from dungeoneer_core._model.options import Options
from dungeoneer_core._model.reports import Event, RuleViolation, Violation
from dungeoneer_core._model.words import CHANCE
from dungeoneer_core._seen import CardView, ContestView, HeroView
from dungeoneer_core._view import View

__all__ = [
    "CHANCE",
    "Action",
    "Ambiguous",
    "CardSet",
    "CardView",
    "ContestView",
    "Event",
    "Game",
    "HeroView",
    "Map",
    "Options",
    "Problem",
    "RuleViolation",
    "Unreadable",
    "View",
    "Violation",
    "load_cards",
    "starter_cards",
]
