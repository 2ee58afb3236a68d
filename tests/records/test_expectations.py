import pytest

from dungeoneer_core import Unreadable
from tests.records.helpers import judged

DUEL = ("Ana attacks Luis with Melee", "Ana rolls 6", "Luis rolls 1")
ANA = (
    'hand = ["Ring"], inventory = ["Sack", { card = "Crown", stored_in = "Sack" }], '
    'pack = ["Ghoul", { card = "Ghoul", wounds = 1, attachments = ["Fangs"] }], '
    'quests = [{ card = "Rescue", progress = 1 }]'
)
TABLE = """
global_quest = { card = "Hunt", wounds = 2 }
monsters = [{ card = "Ogre", at = "0,1", wounds = 1 }]
discards = ["Goblet"]
tokens = { "0,1" = 2 }
"""


@pytest.mark.parametrize(
    ("form", "right", "wrong"),
    [
        ("heroes.Luis.life = {}", "5", "6"),
        ("heroes.Ana.glory = {}", "2", "1"),
        ("heroes.ana.level = {}", "1", "2"),
        ("heroes.Ana.at = {}", '"0,0"', "[0, 1]"),
        ("heroes.Ana.on_exit = {}", '""', '"north"'),
        ("heroes.Ana.hand = {}", '["ring"]', "[]"),
        ("heroes.Ana.inventory = {}", '["Corona", "Sack"]', '["Crown"]'),
        ('heroes.Ana.inventory = ["Sack", {{ card = "Crown", stored_in = {} }}]', '"Sack"', '""'),
        ('heroes.Ana.pack = ["Ghoul", {{ card = "Ghoul", wounds = {} }}]', "0", "2"),
        (
            'heroes.Ana.pack = ["Ghoul", {{ card = "Ghoul", wounds = 1, attachments = {} }}]',
            '["Fangs"]',
            "[]",
        ),
        ('heroes.Ana.quests = [{{ card = "Rescue", progress = {} }}]', "1", "0"),
        ('global_quest = {{ card = "Hunt", wounds = {} }}', "2", "0"),
        ("global_quest = {}", '"Hunt"', '""'),
        ("monsters = {}", '{ "Ogre #2" = 1 }', "{}"),
        ("tokens = {}", '{ "0, 1" = 2 }', "{}"),
        ("map = {}", '"Hall at 0,1"', '"Closet at 0,1"'),
        ("decks.quest = {}", "[]", '["Hunt"]'),
        ("decks.map_bottom = {}", "[]", '["Hall"]'),
        ("discards = {}", '["Goblet"]', "[]"),
        ("over = {}", "false", "true"),
        ("drawn = {}", "false", "true"),
        ("winner = {}", '"nobody"', '"Ana"'),
        ("turn = {}", '"Ana"', '"Luis"'),
        ("actor = {}", '"Ana"', '"chance"'),
        ("phase = {}", '"hero"', '"discard"'),
        ("legal = {}", '["Ana moves north"]', '["Ana discards Ring"]'),
        ("illegal = {}", '["Ana stands"]', '["Ana explores"]'),
        ('illegal = {{ "Ana attacks Luis with Magic" = {} }}', '"3.4p"', '"4a"'),
        ("events = {}", '["4b"]', '["4c"]'),
        ("no_events = {}", '["4c"]', '["4b"]'),
    ],
)
def test_each_expectation_can_hold_and_can_fail(form, right, wrong):
    held, failed = (
        judged(*DUEL, ana=ANA, position=TABLE, expect=form.format(v)) for v in (right, wrong)
    )
    assert (held.ok, held.mismatches) == (True, ())
    assert not failed.ok
    assert [mismatch.line for mismatch in failed.mismatches] == [18]


@pytest.mark.parametrize(
    ("actions", "expect", "ok"),
    [
        (["Ana moves north"], 'refused = "3.4l"', True),
        (["Ana moves north"], 'refused = "3.4b"', False),
        (["Ana moves north"], 'refused = "3.4l"\nrulings = ["pocket"]', False),
        (["Ana moves north"], 'refused = "3.4l"\nheroes.Ana.at = "0,1"', False),
        (["Ana moves north"], "", False),
        (["Ana moves north", "Ana moves south"], 'refused = "3.4l"', False),
        (["Ana stands"], 'refused = "3.4l"', False),
    ],
)
def test_the_last_line_must_be_refused_with_exactly_that_clause(actions, expect, ok):
    assert judged(*actions, ana="knocked_down = true", expect=expect).ok == ok


def test_a_position_is_expected_to_be_refused_only_with_no_actions():
    parts = {"ana": "life = 7", "expect": 'refused = "2a"\nrulings = ["hero-card"]'}
    assert judged(**parts).ok
    assert not judged("Ana moves north", **parts).ok


def test_the_state_is_judged_after_idle_passes_and_sentences_before_them_too():
    verdict = judged(
        "Ana plays Quake against Luis",
        ana='hand = ["Quake"]',
        luis='hand = ["Ward"]',
        position='phase = "dungeonlord"',
        expect='heroes.Luis.life = 5\nphase = "dungeonlord"\nlegal = ["Luis plays Ward"]',
    )
    assert verdict.mismatches == ()


def test_refusals_count_as_reached():
    verdict = judged(ana="knocked_down = true", expect='illegal = ["Ana explores"]')
    assert "3.4l" in verdict.reached


@pytest.mark.parametrize("expect", ['no_events = ["9z"]', 'illegal = ["Ana flies"]', "lfie = 1"])
def test_a_slip_in_an_expectation_is_unreadable_not_a_pass(expect):
    with pytest.raises(Unreadable):
        judged(expect=expect)
