"""The scores that a view shows."""

from pathlib import Path

from dungeoneer_core.records import verify
from tests.rules.cases import fresh

MID_ATTACK = Path(__file__).with_name("mid_attack.toml")


def test_a_modifier_of_the_score_being_rolled_leaves_the_others_alone():
    game = verify(fresh(MID_ATTACK)).game
    knight = game.view(None).heroes[0]
    assert game.view(None).contest.score == "melee"
    assert (knight.melee, knight.magic, knight.speed) == (2 + 1, 1 + 1 + 1, 3)
