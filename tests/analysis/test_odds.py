"""Odds. Every expected value is counted from the rules, as the comments show."""

import json
from fractions import Fraction
from random import Random

import pytest

from dungeoneer_core import Game, RuleViolation, Unreadable
from dungeoneer_core.analysis import odds
from dungeoneer_core.records import Record, verify

NORTH, SOUTH = "Ana moves north", "Ana moves south"


def speed(kind, rating):
    return {"type": kind, "score": "speed", "rating": rating}


def game_of(ana=(), luis=(), door="open", hall=(), cards=(), actions=(), others=(), **position):
    """Ana, with Speed 3 and 2 Movement, is at a door to the hall. 6+ fails 1/3, and 7+ 1/2."""
    maps = [
        {"name": "Gate", "type": "entrance", "north": door, "east": "open"},
        {"name": "Hall", "south": "open", "north": "open", "glory": 1, **dict(hall)},
        {"name": "Crossing", "copies": 2, "west": "open", "east": "open"},
        {"name": "Corner", "west": "open", "north": "open"},
    ]
    heroes = {"Ana": {"movement": 2, **dict(ana)}, "Luis": dict(luis), **dict(others)}
    data = {
        "format": 1,
        "cards": {"name": "odds", "extends": "none", "maps": maps, **dict(cards)},
        "position": {"map": ["Hall at 0,1"], "heroes": heroes, **position},
        "actions": actions,
    }
    verdict = verify(Record.parse(json.dumps(data)))
    assert verdict.ok, verdict.violations
    return verdict.game


def by(result, *fields, seat=None):
    """The chance of each value of some fields of the outcomes, as text."""
    chances = {}
    for outcome, chance in result.outcomes(seat).items():
        key = tuple(getattr(outcome, field) for field in fields)
        key = key if len(key) > 1 else key[0]
        chances[key] = chances.get(key, 0) + chance
    return {key: str(chance) for key, chance in chances.items()}


TRAPPED, SPIKES = speed("trapped", 6), {"obstacles": [speed("spikes", 7)]}
PIT = {"obstacles": [speed("pit", 7)]}


@pytest.mark.parametrize(
    ("attack", "defence", "rolls"),
    # Of 36 rolls, 6 - |n| differ by n.
    [(2, 2, (15, 6, 15)), (3, 2, (21, 5, 10)), (0, 2, (6, 4, 26)), (5, 0, (35, 1, 0))],
)
def test_the_higher_total_wins_an_attack(attack, defence, rolls):
    assert odds.attack(attack, defence) == tuple(Fraction(count, 36) for count in rolls)


@pytest.mark.parametrize(
    ("score", "rating", "faces"), [(3, 7, 3), (3, 4, 6), (3, 9, 1), (3, 10, 0)]
)
def test_a_total_equal_to_the_rating_passes_a_threat(score, rating, faces):
    assert odds.threat(score, rating) == Fraction(faces, 6)


def test_a_trapped_door_and_spikes_each_wound_once():
    result = odds.after(game_of(door=TRAPPED, hall=SPIKES), NORTH)
    assert by(result, "wounds_taken") == {0: "1/3", 1: "1/2", 2: "1/6"}  # 2/3 * 1/2; 1/3 * 1/2
    assert by(result, "cell", "glory", "movement") == {((0, 1), 2, 1): "1"}
    assert result.probability(lambda game: game.view(0).heroes[0].life == 6) == Fraction(1, 3)
    assert len(result.branches) == 3, "equal games are merged"


def test_failing_a_locked_door_with_the_last_movement_leaves_the_hero_on_it():
    result = odds.after(game_of({"movement": 1}, door=speed("locked", 6)), NORTH)
    assert by(result, "cell", "on_exit") == {((0, 1), None): "2/3", ((0, 0), "north"): "1/3"}


def test_a_modifier_counts():
    effects = [{"do": "change-score", "score": "speed", "amount": 1}]
    boots = {
        "treasures": [{"name": "Boots", "abilities": [{"when": "always", "effects": effects}]}]
    }
    game = game_of({"inventory": ["Boots"]}, door=TRAPPED, cards=boots)
    assert by(odds.after(game, NORTH), "wounds_taken") == {0: "5/6", 1: "1/6"}


def test_a_reroll_is_used_only_by_a_policy():
    ability = {"when": "activate", "effects": [{"do": "reroll"}]}
    charm = {"treasures": [{"name": "Charm", "abilities": [ability]}]}
    game = game_of({"inventory": ["Charm"]}, door=TRAPPED, cards=charm)

    def reroll_a_failure(game):
        contest = game.view(game.actor).contest
        failed = contest and contest.dice and contest.dice[0] < 3
        return game.parse("Ana activates Charm") if failed else None

    assert by(odds.after(game, NORTH), "wounds_taken") == {0: "2/3", 1: "1/3"}
    with_charm = odds.after(game, NORTH, policy=reroll_a_failure)
    assert by(with_charm, "wounds_taken") == {0: "8/9", 1: "1/9"}  # 1/3 * 1/3


def test_a_later_action_that_has_become_illegal_ends_its_branch():
    result = odds.after(game_of(hall=PIT), NORTH, SOUTH)
    ends = {(b.done, b.violation and b.violation.clause): b.chance for b in result.branches}
    assert ends == {(2, None): Fraction(1, 2), (1, "3.4l"): Fraction(1, 2)}
    assert by(result, "cell", "knocked_down") == {((0, 0), False): "1/2", ((0, 1), True): "1/2"}


def test_a_plan_that_cannot_begin_is_refused_by_its_clause():
    with pytest.raises(RuleViolation) as refusal:
        odds.after(game_of({"knocked_down": True}), NORTH)
    assert refusal.value.clause == "3.4l"


def test_a_misspelt_action_is_reported_even_if_no_branch_reaches_it():
    with pytest.raises(Unreadable):
        odds.after(game_of(), NORTH, NORTH, "Ana dances")


def test_with_no_plan_the_odds_are_those_of_what_is_pending():
    game = game_of(door=TRAPPED, hall=SPIKES, actions=[NORTH, "Ana rolls 1"])
    assert by(odds.after(game), "life") == {5: "1/2", 4: "1/2"}


def test_a_roll_in_the_plan_is_taken_as_given():
    result = odds.after(game_of(door=TRAPPED, hall=SPIKES), NORTH, "Ana rolls 6")
    assert by(result, "wounds_taken") == {0: "1/2", 1: "1/2"}


def test_in_a_duel_the_winner_deals_a_wound_and_earns_glory():
    game = game_of({"melee": 2}, {"melee": 1, "life": 1})
    result = odds.after(game, game.parse("Ana attacks Luis with Melee"))
    assert by(result, "wounds_dealt", "wounds_taken", "glory", "won") == {
        (1, 0, 2, True): "7/12",
        (0, 0, 1, False): "5/36",
        (0, 1, 1, False): "5/18",
    }
    assert by(result, "defeated", "wounds_dealt", seat=1) == {
        (True, 0): "7/12",
        (False, 0): "5/36",
        (False, 1): "5/18",
    }


def test_an_encounter_is_fought_out_and_its_choices_are_reported():
    rat = {"monsters": [{"name": "Rat", "cost": 1, "melee": 1}]}
    game = game_of({"hand": ["Rat"]}, cards=rat, phase="dungeonlord")
    result = odds.after(game, "Ana plays Rat against Luis")
    ends = by(result, "wounds_taken", "wounds_dealt", "glory", seat=1)
    assert ends == {(1, 0, 1): "5/12", (0, 0, 1): "1/6", (0, 1, 2): "5/12"}
    assert "assign" in {action.verb for action in result.assumed}
    assert result.probability(lambda game: game.phase == "dungeonlord") == 1


def test_wounds_count_even_if_they_are_healed():
    heal = {"abilities": [{"when": "enter", "effects": [{"do": "heal"}]}]}
    result = odds.after(game_of(door=TRAPPED, hall=heal), NORTH)
    assert by(result, "wounds_taken", "life") == {(0, 6): "2/3", (1, 6): "1/3"}


def test_a_threat_quest_is_completed_as_often_as_its_threat_is_passed():
    step = {"space": "Gate", "threat": {"score": "speed", "rating": 8}}
    quest = {"quests": [{"name": "Leap", "type": "threat", "steps": [step]}]}
    result = odds.after(game_of({"quests": ["Leap"]}, cards=quest), "Ana attempts Leap")
    assert by(result, "quest_completed") == {True: "1/3", False: "2/3"}


def test_one_card_stands_in_for_a_draw_unless_draws_are_asked_for():
    draw = {"abilities": [{"when": "enter", "effects": [{"do": "draw"}]}], **SPIKES}
    cards = {"treasures": [{"name": "Coin", "copies": 3}, {"name": "Gem"}]}
    game = game_of(hall=draw, cards=cards)
    brief, full = odds.after(game, NORTH), odds.after(game, NORTH, draws=True)
    assert by(brief, "wounds_taken") == by(full, "wounds_taken") == {0: "1/2", 1: "1/2"}
    assert ([a.verb for a in brief.assumed], len(brief.branches)) == (["draw"], 2)
    assert full.probability(lambda game: "Gem" in game.view(0).hand) == Fraction(1, 4)
    assert not full.assumed


def test_a_branch_ends_before_a_map_card_is_drawn():
    (branch,) = odds.after(game_of(), "Ana explores", NORTH).branches
    assert (branch.done, branch.violation, branch.game.chances()[0][0].verb) == (1, None, "draw")


def test_a_branch_ends_with_the_turn():
    game = game_of({"life": 1}, door=TRAPPED, others={"Eva": {}})
    result = odds.after(game, NORTH, "Luis ends the phase")
    assert by(result, "defeated") == {False: "2/3", True: "1/3"}
    assert {branch.done for branch in result.branches} == {1}


def test_another_player_may_act_as_the_phase_ends():
    game = game_of(luis={"movement": 1})
    result = odds.after(game, "Ana ends the phase", "Luis attacks Ana with Magic")
    assert by(result, "wounds_taken") == {1: "5/12", 0: "7/12"}


def test_the_limit_is_refused():
    game = game_of(door=TRAPPED)  # The move, then six faces.
    assert odds.after(game, NORTH, limit=7).has_dice
    with pytest.raises(odds.TooManyStates, match="limit of 6 states"):
        odds.after(game, NORTH, limit=6)


def test_there_are_no_outcomes_for_an_empty_seat():
    with pytest.raises(ValueError, match="no seat -1"):
        odds.after(game_of()).outcomes(-1)


def test_the_chances_add_up_to_one_anywhere_in_a_game():
    rng, game = Random(1), Game.new(3)
    for _ in range(200):
        if game.is_over:
            break
        action = game.sample(rng)
        assert odds.after(game, action).probability(lambda _: True) == 1
        game = game.apply(action)
