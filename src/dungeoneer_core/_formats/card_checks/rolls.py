"""The attacks and Threats that a Hero or Monster could be in, each as a role and a score."""

from collections.abc import Iterable
from typing import TypeAlias

from dungeoneer_core._model.cards import HeroCard, MonsterCard
from dungeoneer_core._model.effects import Condition, Situational
from dungeoneer_core._model.words import SCORES

Rolls: TypeAlias = frozenset[tuple[str, str]]
Combatant: TypeAlias = HeroCard | MonsterCard


def rolls(*roles: str, scores: Iterable[str] = SCORES) -> Rolls:
    """Those roles with each of those scores."""
    return frozenset((role, score) for score in scores for role in roles)


ATTACKING, DEFENDING, THREATS = rolls("attacking"), rolls("defending"), rolls("in-threat")
ATTACKS = ATTACKING | DEFENDING
NO_ROLL: Rolls = frozenset({("", "")})
ANY_ROLL = ATTACKS | THREATS | NO_ROLL

# By the word of a condition, or of a modifier's `only`.
_NAMED = {
    "attacking": ATTACKING,
    "defending": DEFENDING,
    "in-attack": ATTACKS,
    "attacks": ATTACKS,
    "in-threat": THREATS,
    "threats": THREATS,
}


def _with_score(among: Rolls, score: str | None) -> Rolls:
    return frozenset(roll for roll in among if score in (None, roll[1]))


def open_to(card: Combatant) -> Rolls:
    """Anybody defends and faces Threats, but only a circled score attacks."""
    return (ANY_ROLL - ATTACKING) | rolls("attacking", scores=card.circled)


def lacked_by(card: Combatant) -> Rolls:
    """The rolls with a score that the card lacks: it stays 0, and never hits."""
    lacked = [score for score in SCORES if getattr(card, score) is None]
    return rolls("attacking", "defending", "in-threat", scores=lacked)


def opposite(among: Rolls) -> Rolls:
    """The other side of those attacks."""
    other = {"attacking": "defending", "defending": "attacking"}
    return frozenset((other[role], score) for role, score in among & ATTACKS)


def meeting(among: Rolls, condition: Condition) -> Rolls:
    """Those in which a condition could hold."""
    if condition.test not in _NAMED:
        return among - NO_ROLL if condition.test == "losing" and not condition.negated else among
    named = _with_score(_NAMED[condition.test], condition.score)
    return among - named if condition.negated else among & named


def spoken_of(effect: Situational) -> Rolls:
    """Those that a modifier's `only` and `score` let through."""
    return _with_score(_NAMED[effect.only] if effect.only else ANY_ROLL, effect.score)
