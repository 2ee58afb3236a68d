"""Running the stack of pending steps from one question to the next."""

from collections.abc import Callable
from typing import Any

from dungeoneer_core._model import steps
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.table import GAME_OVER, Question, Table
from dungeoneer_core.rules._effects import firing, on_fighters
from dungeoneer_core.rules._play import (
    aftermath,
    building,
    contests,
    costs,
    decks,
    discarding,
    encounters,
    fights,
    hero_phase,
    hits,
    inventory,
    moving,
    opening,
    phases,
    playing,
    quests,
    resetting,
    special,
    survivors,
)

_Run = Callable[[Table, Any], Question | None]
_Answer = Callable[[Table, Any, Action], None]

# The steps that may ask a question: how each asks, and what its answer does.
_ASKING: dict[type, tuple[_Run, _Answer]] = {
    steps.DealHero: (opening.deal_hero, opening.hero_dealt),
    steps.DrawQuest: (decks.draw_quest, decks.quest_drawn),
    steps.DrawCards: (decks.draw_cards, decks.card_drawn),
    steps.Upkeep: (resetting.ask_upkeep, resetting.settle_upkeep),
    steps.DungeonlordPhase: (encounters.ask_dungeonlord, encounters.act_as_dungeonlord),
    steps.MonsterAttacks: (fights.ask_monster, fights.monster_attacks),
    steps.Retire: (survivors.retire, survivors.send_away),
    steps.MakeRoom: (survivors.make_room, survivors.thin_pack),
    steps.DrawMap: (building.draw_map, building.map_drawn),
    steps.PlaceMap: (building.ask_placement, building.place),
    steps.HeroPhase: (hero_phase.ask_hero, hero_phase.act_as_hero),
    steps.PayForQuest: (quests.ask_payment, quests.pay_for_quest),
    steps.SaveMovement: (discarding.offer_saving, discarding.save),
    steps.MustDiscard: (discarding.ask_discard, discarding.discard_one),
    steps.Window: (special.ask_around, special.respond),
    steps.GiveUpTreasure: (costs.ask_treasure, costs.give_up_treasure),
    steps.Fit: (inventory.fit, inventory.rearrange),
    steps.Roll: (contests.ask_roll, contests.rolled),
    steps.OfferEscort: (hits.offer_escort, hits.settle_escort),
    steps.AssignPeril: (hits.ask_peril, hits.assign_peril),
    steps.Fire: (firing.fire, firing.accept),
    steps.Aim: (firing.aim, firing.take_aim),
    steps.Apply: (firing.apply, firing.pick),
}
_RUN: dict[type, _Run] = {
    **{step: run for step, (run, _) in _ASKING.items()},
    steps.StartTurn: resetting.start_turn,
    steps.EndReset: resetting.end_reset,
    steps.BeginPhase: phases.begin_phase,
    steps.ResolveEncounter: encounters.resolve_encounter,
    steps.ExitResult: moving.exit_result,
    steps.Cross: moving.cross,
    steps.FaceObstacle: moving.face_obstacle,
    steps.ObstacleResult: moving.obstacle_result,
    steps.FaceQuest: quests.face_quest,
    steps.QuestResult: quests.quest_result,
    steps.AdvanceQuest: quests.advance_quest,
    steps.DrawUp: discarding.draw_up,
    steps.EndTurn: phases.end_turn,
    steps.TakeEffect: encounters.take_effect,
    steps.Answerable: playing.unanswered,
    steps.Finish: playing.finish,
    steps.Dice: contests.fix_scores,
    steps.AttackResult: hits.attack_result,
    steps.ThreatResult: on_fighters.threat_result,
    steps.CloseContest: contests.close,
    steps.Aftermath: aftermath.judge,
    steps.Perform: firing.perform,
}


def settle(table: Table, action: Action | None = None) -> Question:
    """Take an option of the pending question, then run steps until one asks the next.

    With no action, nothing changes on a table that is already at a question.
    """
    stack = table.stack = [*table.stack]  # From here on it is changed in place, never replaced.
    if action is None:
        table.events = [*table.events]
    else:
        table.events, step = [], stack.pop()
        _ASKING[type(step)][1](table, step, action)
    while stack:
        step = stack.pop()
        if question := _RUN[type(step)](table, step):
            return question
    return GAME_OVER
