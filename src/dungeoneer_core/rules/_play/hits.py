"""The result of an attack: the hit, its Wounds, and what they earn."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.effects import ExtraWounds, Prevent
from dungeoneer_core._model.pieces import Piece
from dungeoneer_core._model.steps import AssignPeril, AttackResult, OfferEscort
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import Fighter, Origin
from dungeoneer_core.rules import attacks, objective
from dungeoneer_core.rules._effects.conditions import loser
from dungeoneer_core.rules._effects.modifiers import in_force, printed_score, total
from dungeoneer_core.rules._effects.triggers import schedule, triggered
from dungeoneer_core.rules._play import contests, life, quests, resources


def _escorts(table: Table, who: Fighter) -> list[Piece]:
    """The Escorts that a Hero has under way."""
    held = table.held(who, "quest") if isinstance(who, int) else []
    return [q for q in held if q.progress and table.box.cards.quests[q.card].type == "escort"]


def attack_result(table: Table, _: AttackResult) -> None:
    """The higher total hits, be it the attacker's or the defender's.

    Implements: 4a, 4b, 4c, 3.4s, scores, no-score.
    """
    if not contests.is_decided(table):
        return
    contest = table.contests[-1]
    (attacker, defender), victim = contest.sides, loser(contest)
    if victim is None:
        table.emit("4c", "tie")
        return
    hitter = attacker if victim == defender else defender
    if not attacks.wounds_dealt(has_score=printed_score(table, hitter, contest.score) is not None):
        table.emit("4a no-score", "wins-harmlessly", table.name(hitter))
        return
    basis = "4b" if hitter == attacker else "4b 4a scores"
    table.emit(basis, "hits", table.name(hitter), table.name(victim))
    if any(
        getattr(held.effect, "side_effects", False) for held in in_force(table, victim, Prevent)
    ):
        _void(table, hitter, victim)
    elif isinstance(hitter, int) and hitter == attacker and _escorts(table, victim):
        table.then(OfferEscort())
    else:
        _hit(table, hitter, victim)


def _wounds(table: Table, hitter: Fighter) -> int:
    """Implements: 4d."""
    found = in_force(table, hitter, ExtraWounds)
    return attacks.wounds_dealt(extra=total(table, found) if found else 0)


def _strike(table: Table, hitter: Fighter, victim: Fighter) -> None:
    wounds, life_left = _wounds(table, hitter), table.life_of(victim)
    basis = "4d" if wounds == 1 else "4d card-beats-rule"
    if dealt := life.wound(table, victim, wounds, table.card_of(hitter).name, basis):
        _reward(table, hitter, victim, dealt, life_left)


def _void(table: Table, hitter: Fighter, victim: Fighter) -> None:
    """A hit without side effects still deals whatever Wounds are not prevented."""
    table.emit("4d card-beats-rule", "voided", table.name(victim))
    _strike(table, hitter, victim)


def _hit(table: Table, hitter: Fighter, victim: Fighter) -> None:
    """Wounds and rewards come first, then the abilities that the hit sets off.

    Implements: 4d, effect-order.
    """
    beneath = len(table.stack)
    _strike(table, hitter, victim)
    rewards = table.stack[beneath:]
    del table.stack[beneath:]
    due = triggered(table, "hit", hitter) + triggered(table, "is-hit", victim)
    if objective.is_defeated(table.life_of(victim)):
        due += triggered(table, "victory", hitter)
    schedule(table, due)
    table.stack.extend(rewards)


def _reward(table: Table, hitter: Fighter, victim: Fighter, wounds: int, life_left: int) -> None:
    """Implements: 3.4r, 4g, 4h, 4i, 4j, hero-duel."""
    monster = next((table.piece(who) for who in (hitter, victim) if isinstance(who, str)), None)
    origin: Origin | None = monster.origin if monster else None
    if isinstance(hitter, int):
        earned = attacks.glory_for(wounds, life_left, origin=origin)
        resources.gain(table, hitter, "glory", earned, "4i" if monster else "3.4r hero-duel")
    else:
        earned = attacks.peril_for(wounds, life_left, origin=origin)
        table.then_each(*[AssignPeril(table.piece(hitter).owner)] * earned)
    if monster and not earned:
        table.emit("4j", "no-reward", monster.label)
    elif earned < wounds:
        table.emit("4g", "capped", earned, table.name(victim))


def offer_escort(table: Table, step: OfferEscort) -> Question:
    """The attacker takes over an Escort, or passes and wounds as usual.

    Implements: 3.4s, quest-hands.
    """
    attacker, defender = table.contests[-1].sides
    seat = int(attacker)
    options = [Action("take-over", table.name(seat), q.label) for q in _escorts(table, defender)]
    return table.ask(step, seat, (*options, table.says[seat].passes))


def settle_escort(table: Table, _: OfferEscort, action: Action) -> None:
    """Implements: 3.4s, quest-hands."""
    attacker, defender = table.contests[-1].sides
    if action.verb == "pass":
        _hit(table, attacker, defender)
    else:
        quests.hand_over(table, table.piece(action.card), int(attacker), "3.4s quest-hands")


def ask_peril(table: Table, step: AssignPeril) -> Question:
    """Implements: 4h, assigner."""
    name = table.box.names[step.seat]
    players = [table.box.names[hero.seat] for hero in table.heroes if not hero.out]
    return table.ask(step, step.seat, tuple([Action("assign", name, target=p) for p in players]))


def assign_peril(table: Table, _: AssignPeril, action: Action) -> None:
    """Implements: 4h, assigner."""
    resources.gain(table, table.box.seats[action.target], "peril", 1, "4h assigner")
