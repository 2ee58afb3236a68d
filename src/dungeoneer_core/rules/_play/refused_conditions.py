"""Which of the things that a card or a Quest's step asks for is not so."""

from collections.abc import Iterable

from dungeoneer_core._language.messages import Fact
from dungeoneer_core._model.effects import Condition, Situational
from dungeoneer_core._model.pieces import Contest, Source
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import Answerable
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.uses import Use
from dungeoneer_core.rules._effects.conditions import all_hold, amount_of, contest_of
from dungeoneer_core.rules._effects.modifiers import suits_contest

_Cause = tuple[str, tuple[Fact, ...]]
"""The end of a kind in `_language/unmet.py`, and its facts after the card."""

_ROLES = {
    "attacking": Condition(test="attacking"),
    "defending": Condition(test="defending"),
    "attacks": Condition(test="in-attack"),
    "threats": Condition(test="in-threat"),
}


def role_of(effect: Situational) -> Condition | None:
    """The condition that a modifier's `only` amounts to."""
    return _ROLES[effect.only].__replace__(score=effect.score) if effect.only else None


def _holds(table: Table, condition: Condition, source: Source, play: Answerable | None) -> bool:
    """As in play, but `play` need not be the card that is waiting for an answer now."""
    if play and condition.test == "answering":
        return table.box.cards.all[play.source.card].has(condition.tag) != condition.negated
    if play and condition.test == "targeted":
        return (play.against == source.subject) != condition.negated
    return all_hold(table, (condition,), source)


def _cause(table: Table, condition: Condition, source: Source, play: Answerable | None) -> _Cause:
    who, tag = table.name(source.subject), condition.tag
    match condition.test:
        case "own-turn" if isinstance(source.subject, str):
            return "own-turn", (table.name(source.player),)
        case "in-space":
            return "in-space", (who, tag or "map")
        case "attacking" | "defending" | "in-attack" | "in-threat" if condition.score:
            return f"{condition.test}-with", (who, condition.score)
        case "facing" if tag and source.foe is not None:
            return "sort", (table.name(source.foe), tag)
        case "answering" if tag and play:
            return "sort", (play.source.card, tag)
        case "targeted" if play:
            return "targeted", (who, play.source.card)
        case "at-least" if condition.of:
            count = amount_of(table, condition.of, source)
            return condition.of.count, (who, count, condition.amount)
    return condition.test, (who,)


def _unmet(clause: str, source: Source, cause: _Cause) -> Violation:
    kind, facts = cause
    return Violation(f"{clause} conditions", f"unmet-{kind}", (source.label or source.card, *facts))


def first_unmet(
    table: Table,
    conditions: Iterable[Condition],
    source: Source,
    clause: str,
    play: Answerable | None = None,
) -> Violation | None:
    """The first condition that fails. `clause` allows the use, and `play` is what it answers.

    Implements: conditions.
    """
    for condition in conditions:
        if not _holds(table, condition, source, play):
            kind, facts = _cause(table, condition, source, play)
            return _unmet(clause, source, (f"not-{kind}" if condition.negated else kind, facts))
    return None


def _misfit(table: Table, use: Use, source: Source, contest: Contest) -> _Cause:
    """Why none of a card's modifiers suits the attack or Threat that its subject is in."""
    effect, *others = use.narrowed
    if others:
        return "modifiers", (table.name(source.subject), contest.score)
    if (role := role_of(effect)) and not all_hold(table, (role,), source):
        return _cause(table, role, source, None)
    if effect.score and effect.score != contest.score:
        return "score", (contest.score, effect.score)
    foes = [table.name(who) for who in contest.sides if who != source.subject]
    return "sort", (foes[0] if foes else contest.card, effect.against)


def _out_of_contest(table: Table, use: Use, source: Source) -> _Cause | None:
    who = source.subject
    if contest := contest_of(table, who):
        suits = [suits_contest(table, effect, who, contest) for effect in use.narrowed]
        return _misfit(table, use, source, contest) if suits and not any(suits) else None
    if table.contests and table.contests[-1].kind == "threat":
        return "own-roll", (table.name(who), table.name(table.contests[-1].sides[0]))
    return "contest", (table.name(who),)


def why_unusable(
    table: Table, use: Use, source: Source, clause: str, play: Answerable | None
) -> Violation | None:
    """What a card lacks: a printed condition, its foe, or an attack or Threat that suits it.

    Implements: conditions.
    """
    if violation := first_unmet(table, use.conditions, source, clause, play):
        return violation
    if use.needs_foe and source.foe is None:
        return _unmet(clause, source, ("facing", (table.name(source.subject),)))
    cause = _out_of_contest(table, use, source) if use.needs_contest else None
    return _unmet(clause, source, cause) if cause else None
