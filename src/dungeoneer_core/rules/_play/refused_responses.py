"""Why a Response has nothing to answer."""

from dungeoneer_core._model.pieces import Source
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import Answerable, MonsterAttacks, TakeEffect
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.uses import Use
from dungeoneer_core._model.words import NOBODY
from dungeoneer_core.rules._effects.sources import answered, source_for
from dungeoneer_core.rules._play.refused_conditions import first_unmet


def _own_card(table: Table, source: Source, play: Answerable) -> Violation | None:
    if play.source.player != source.player:
        return None
    facts = (source.card, play.source.card, table.name(source.player))
    return Violation("3.4n cancel priority", "answers-own-card", facts)


def _unanswerable(table: Table, card: str) -> Violation | None:
    """Why an attack or Threat under way cannot be answered, unless it is an Encounter's."""
    step = table.stack[-1]
    if isinstance(step, MonsterAttacks):
        attacker = step.label
    elif not table.contests:
        return None
    elif (contest := table.contests[-1]).kind == "attack":
        attacker = table.name(contest.sides[0])
    elif table.box.cards.kind[contest.card] == "bane":
        return Violation("3.4n cancel", "answer-too-late", (card, contest.card))
    elif table.box.cards.kind[contest.card] in ("trap", "monster"):
        return None
    else:
        return Violation("3.4n", "threat-unanswerable", (card, contest.card))
    if attacker in table.declared:
        return None
    return Violation("3.4n", "attack-unanswerable", (card, attacker))


def _encounters(table: Table) -> list[Answerable]:
    """Those being declared, or the one being resolved, as they stand when they are answered."""
    return [
        Answerable(
            source_for(table, piece.card, piece.label, piece.owner, piece.against),
            piece.against,
            TakeEffect(piece.label),
        )
        for piece in map(table.find, table.declared[:1] if table.resolved else table.declared)
        if piece and piece.owner != NOBODY
    ]


def why_no_answer(table: Table, use: Use, source: Source, clause: str) -> Violation:
    """A player whose Response is of no use is not asked, so it may be tried after its moment.

    Implements: 3.4n, cancel, conditions, priority.
    """
    card = source.card
    if play := answered(table):
        # It is not being offered to this player: it is their own, or a Response is under way.
        waits = Violation("3.4n priority", "answer-must-wait", (card,))
        return _own_card(table, source, play) or waits
    if violation := _unanswerable(table, card):
        return violation
    causes = []
    for play in _encounters(table):
        cause = _own_card(table, source, play)
        cause = cause or first_unmet(table, use.conditions, source, clause, play)
        if cause is None:
            kind = "answer-too-late" if table.resolved else "answer-too-early"
            return Violation("3.4n cancel", kind, (card, play.source.label))
        causes.append(cause)
    if causes:
        return causes[0]
    if use.conditions:
        return Violation("3.4n conditions cancel priority", "only-answer-if", (card,))
    return Violation("3.4n cancel priority", "only-answer", (card,))
