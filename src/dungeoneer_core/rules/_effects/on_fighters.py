"""Effects on a Hero or a Monster alike."""

from collections.abc import Callable
from typing import Any, get_args

from dungeoneer_core._model.effects import AnyModifier, Heal, Reroll, Threat, Wound
from dungeoneer_core._model.steps import Aim, Apply, Roll, ThreatResult
from dungeoneer_core._model.table import Table
from dungeoneer_core.rules import map_cards
from dungeoneer_core.rules._effects.conditions import amount_of, contest_of, loser
from dungeoneer_core.rules._effects.modifiers import lasting
from dungeoneer_core.rules._effects.picks import BY_CARD
from dungeoneer_core.rules._play import contests, life


def _modify(table: Table, effect: AnyModifier, step: Apply) -> None:
    if effect.duration == "attack" and not contest_of(table, step.who):
        return
    table.lasting += (lasting(table, effect, step.who, step.source),)
    basis = "7a until-reset" if effect.duration == "reset" else BY_CARD
    if effect.duration == "attack":
        basis += " after-dice"
    table.emit(basis, f"lasts-{effect.duration}", step.source.card, table.name(step.who))


def _wound(table: Table, effect: Wound, step: Apply) -> None:
    """These Wounds earn nothing, since they are no hit.

    Implements: effect-wounds.
    """
    wounds = amount_of(table, effect.amount, step.source)
    life.wound(table, step.who, wounds, step.source.card, "7a effect-wounds")


def _heal(table: Table, effect: Heal, step: Apply) -> None:
    life.heal(table, step.who, amount_of(table, effect.amount, step.source))


def _reroll(table: Table, _: Reroll, step: Apply) -> None:
    """Implements: 3.4m, after-dice."""
    contest = contest_of(table, step.who)
    if contest and contest.dice:
        table.emit("3.4m after-dice", "rerolls", table.name(step.who))
        table.then(Roll(contest.sides.index(step.who)))


def _threaten(table: Table, effect: Threat, step: Apply) -> None:
    """Implements: 5c, 6j."""
    rating, source = effect.rating, step.source
    cell = table.cell_of(step.who)
    if cell and table.box.cards.kind[source.card] == "trap" and table.space(cell).hazard:
        rating = map_cards.trap_rating(rating, hazard=table.space(cell).hazard)
        table.emit("6j hazard", "hazard", table.space(cell).name, source.card, rating)
    result = ThreatResult(effect, source.__replace__(subject=step.who))
    contests.begin_threat(table, step.who, effect.score, rating, source.card, result)


def threat_result(table: Table, step: ThreatResult) -> None:
    """One branch of a card's Threat happens to whoever rolled.

    Implements: 5c.
    """
    if contests.is_decided(table):
        passed = loser(table.contests[-1]) is None
        branch = step.threat.success if passed else step.threat.failure
        table.then_each(*[Aim(effect, step.source) for effect in branch])


EFFECTS: dict[type, Callable[[Table, Any, Apply], None]] = {
    **dict.fromkeys(get_args(AnyModifier), _modify),
    Wound: _wound,
    Heal: _heal,
    Reroll: _reroll,
    Threat: _threaten,
}
