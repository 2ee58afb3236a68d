"""Why a card that its player has and can pay for is of no use now.

Listing needs only a yes or a no, so `plays` says no more than "not this moment" or "not these
conditions". Here that is worked out into the cause.
"""

from itertools import takewhile
from typing import NamedTuple

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero, Piece, Source
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import Moment
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.uses import Use
from dungeoneer_core.rules._effects.modifiers import is_immune
from dungeoneer_core.rules._effects.sources import answered
from dungeoneer_core.rules._play import contests, plays
from dungeoneer_core.rules._play.refused_conditions import role_of, why_unusable
from dungeoneer_core.rules._play.refused_responses import why_no_answer
from dungeoneer_core.rules._play.timing import also

_AT_THE_DICE = ("only-before-dice", "only-after-dice")
_CONTESTS = {
    "attacking": "attack",
    "defending": "attack",
    "in-attack": "attack",
    "in-threat": "threat",
}


class Try(NamedTuple):
    """A play, or with a piece an activation, and the clause that allows that sort of use."""

    hero: Hero
    action: Action
    card: str
    piece: Piece | None
    clause: str


def _check(table: Table, tried: Try, moment: Moment | None) -> Violation | None:
    if tried.piece:
        return plays.check_activation(table, tried.hero, tried.piece, tried.action, moment)
    return plays.check_play(table, tried.hero, tried.action, tried.card, moment)


def _at_fault(table: Table, tried: Try, moment: Moment | None, kind: str) -> tuple[Use, Source]:
    """A Treasure spent as it is played has two uses, and the play is checked first."""
    cards, action, piece = table.box.cards, tried.action, tried.piece
    source = plays.source_in(
        table, tried.hero.seat, action, tried.card, piece.label if piece else ""
    )
    if piece:
        return cards.activations[tried.card], source
    alone = _check(table, tried._replace(action=action.__replace__(spend=False)), moment)
    if alone and alone.kind == kind:
        return cards.plays[tried.card], source
    return cards.activations[tried.card], source.__replace__(extra=0)


def _moment_just_gone(table: Table) -> Moment | None:
    """Until a die is down, or while they all are, an attack or Threat shows what was on offer."""
    if not table.contests:
        return None
    dice = table.contests[-1].dice
    if not any(dice):
        return "before-dice"
    return "after-dice" if all(dice) else None


def real_cause(table: Table, tried: Try, moment: Moment | None) -> Violation | None:
    """A player whose card is of no use is never asked, and must not be told that they are late.

    Implements: 3.4m, after-dice, conditions.
    """
    violation = _check(table, tried, moment)
    is_untimely = violation and violation.kind in ("not-now", *_AT_THE_DICE)
    if is_untimely and (gone := _moment_just_gone(table)):
        then = _check(table, tried, gone)
        if then and then.kind == "conditions-unmet":
            violation, moment = then, gone
    if not violation or violation.kind not in ("conditions-unmet", "only-answer", *_AT_THE_DICE):
        return violation
    use, source = _at_fault(table, tried, moment, violation.kind)
    if violation.kind == "only-answer":
        return why_no_answer(table, use, source, tried.clause)
    if violation.kind in _AT_THE_DICE:
        return _only_in_its_roll(violation, use)
    return (
        _after_own_roll(table, use, source)
        or why_unusable(table, use, source, tried.clause, answered(table))
        or violation
    )


def _rolls_of(use: Use) -> tuple[str, str, bool]:
    """The one sort of contest and the one score that a card is for, if so; and if it asks more."""
    roles = [c for c in use.conditions if c.test in _CONTESTS and not c.negated]
    sorts = {_CONTESTS[role.test] for role in roles} or {
        _CONTESTS[role.test] if role else "" for role in map(role_of, use.narrowed)
    }
    scores: set[str] = {role.score for role in roles if role.score}
    scores = scores or {effect.score or "" for effect in use.narrowed}
    asks_more = (
        len(sorts) > 1
        or len(scores) > 1
        or use.needs_foe
        or any(c not in roles or c.test in ("attacking", "defending") for c in use.conditions)
        or any(e.against or e.only in ("attacking", "defending") for e in use.narrowed)
    )
    sort, score = (min(found) if len(found) == 1 else "" for found in (sorts, scores))
    return sort, score, asks_more


def _only_in_its_roll(violation: Violation, use: Use) -> Violation:
    """A roll that is over leaves no trace, so the sentence covers being late and being unsuited.

    Implements: after-dice, conditions.
    """
    sort, score, asks_more = _rolls_of(use)
    parts = (violation.kind, sort, "with" if score else "", "if" if asks_more else "")
    facts = (*violation.facts, score) if score else violation.facts
    worded = violation.__replace__(kind="-".join(filter(None, parts)), facts=facts)
    return also(worded, "conditions") if sort or score or asks_more else worded


def _after_own_roll(table: Table, use: Use, source: Source) -> Violation | None:
    """A Trap is rolled by one Hero after another, so another's dice may still be to come.

    Implements: 5b, after-dice.
    """
    if use.moments != ("before-dice",) or _rolls_of(use)[0] == "attack":
        return None
    contest, who = table.contests[-1], source.subject
    if table.box.cards.kind.get(contest.card) != "trap":
        return None
    earlier = takewhile(lambda seat: seat != contest.sides[0], contests.caught(table, contest.cell))
    if who not in set(earlier) or is_immune(table, who, "traps"):
        return None
    facts = (source.card, table.name(who), contest.card)
    return Violation("3.4m after-dice", "roll-is-over", facts)
