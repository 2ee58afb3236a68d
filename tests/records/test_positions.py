import pytest

from dungeoneer_core import Game, RuleViolation, Unreadable
from dungeoneer_core.records import Record, verify
from tests.records.helpers import judged, record, text


def table(**parts):
    return record(**parts).start._table


def test_a_position_needs_only_its_heroes():
    laid = table()
    facts = [(h.life, h.glory, h.peril, h.movement, h.cell, h.hand) for h in laid.heroes]
    assert facts == [(6, 1, 1, 3, (0, 0), ()), (6, 1, 1, 0, (0, 0), ())]
    assert set(laid.map) == {(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)}
    assert not laid.card_of(0).abilities


def test_movement_defaults_to_the_speed_in_force():
    hero = 'card = "knight", level = 3, inventory = ["Haste"]'
    assert table(ana=hero).heroes[0].movement == 3 + 1


def test_the_decks_are_what_is_left_of_the_set():
    laid = table(ana='hand = ["Ghoul"], pack = ["Ghoul"]', position='discards = ["Necrofago"]')
    assert laid.deck.count("Ghoul") == 5 - 3
    assert laid.map_deck.bag.count("Hall") == 4 - 2


def test_a_deck_may_be_stated():
    laid = table(position='decks = { adventure = ["Ring"], quest_bottom = ["Hunt"] }')
    assert (laid.deck, laid.quest_deck.bag, laid.quest_deck.bottom) == (
        ("Ring",),
        ("Rescue",),
        ("Hunt",),
    )


@pytest.mark.parametrize("phase", ["reset", "dungeonlord", "build", "hero", "discard"])
def test_a_position_saves_and_plays_on_like_any_game(phase):
    hero = (
        'inventory = ["Limp", "Sack", { card = "Ring", stored_in = "Sack" }], hand = ["Crown"], '
        'pack = [{ card = "Ghoul", attachments = ["Fangs"] }], '
        'quests = [{ card = "Hunt", wounds = 1 }]'
    )
    game = record(ana=hero, position=f'phase = "{phase}"').start
    assert Game.from_json(game.to_json()) == game
    assert game.turn == 1
    assert game.legal_actions()


@pytest.mark.parametrize(
    ("so_far", "line", "clause"),
    [
        ('attacks = [["Ana", "Luis"]]', "Ana attacks Luis with Melee", "3.4p"),
        ("attempted = true", "Ana attempts Hunt", "3.4f"),
    ],
)
def test_what_happened_this_turn_counts(so_far, line, clause):
    hero = f'quests = ["Hunt"], movement = {int(clause == "3.4p")}'
    assert judged(line, ana=hero).ok
    refusal = judged(line, ana=hero, position=f"this_turn = {{ {so_far} }}").refusal
    assert refusal.violation.clause == clause


def test_a_quest_monster_that_has_attacked_is_present():
    past = 'this_turn.attacks = [["Ogre", "Ana"]]'
    assert judged("Ana attacks Ogre with Melee", ana='quests = ["Hunt"]', position=past).ok


@pytest.mark.parametrize(
    ("ana", "position", "clause"),
    [
        ('pack = ["Ghoul", "Ghoul", "Ghoul", "Ghoul"]', "", "4f"),
        ('pack = [{ card = "Ghoul", wounds = 2 }]', "", "4e"),
        ('hand = ["Ring", "Ring"]', "", "2h"),
        ('hand = ["Ogre"]', "", "2h"),
        ("life = 7", "", "2a"),
        ("completed = 3", "", "1a"),
        ("level = 9", "", "1a"),
        ("level = 2, completed = 0", "", "3.4j"),
        ("life = 0", "", "1b"),
        ("glory = -1", "", "3.5a"),
        ("movement = 2", 'turn = "Luis"', "3.5a"),
        ('at = "5,5"', "", "3.4b"),
        ('on_exit = "north"', "", "6e"),
        ('inventory = ["Crown", "Crown"]', "", "7h"),
        ('inventory = ["Crown", "Ring", "Sack"]', "", "7b"),
        ('inventory = ["Haste", "Haste", "Haste"]', "", "7b"),
        ('inventory = ["Ward"]', "", "7c"),
        ('inventory = [{ card = "Ring", attachments = ["Fangs"] }]', "", "7d"),
        ('inventory = [{ card = "Ring", stored_in = "Sack" }]', "", "7k"),
        ('inventory = ["Crown", { card = "Ring", stored_in = "Crown" }]', "", "7k"),
        ('inventory = [{ card = "Limp", played_by = "Ana" }]', "", "3.2b"),
        ('quests = [{ card = "Hunt", wounds = 3 }]', "", "3.4h"),
        ('quests = [{ card = "Rescue", progress = 2 }]', "", "3.4j"),
        ("", 'global_quest = { card = "Rescue", progress = { Ana = 1 } }', "2g"),
        ("", 'map = ["Hall at 3,3"]', "3.3b"),
        ("", 'map = ["Hall at 0,1", "Closet at 0,1"]', "3.3a"),
        ("", 'map = ["Hall at 0,0"]', "2h"),
        ("", 'monsters = [{ card = "Ogre", at = "4,4" }]', "4j"),
        ("", 'phase = "discard"\nplacing = "Closet"', "3.3a"),
        ("", 'phase = "dungeonlord"\nthis_turn.attempted = true', "3a"),
        ("", 'this_turn.attacks = [["Ana", "Ghoul"]]', "3.4q"),
    ],
)
def test_an_impossible_position_is_refused_by_its_clause(ana, position, clause):
    verdict = judged(ana=ana, position=position)
    assert not verdict.ok
    assert [defect.violation.clause for defect in verdict.defects] == [clause]
    assert verdict.defects[0].describe("en") != verdict.defects[0].describe("es")


def test_every_defect_is_given_with_its_line():
    impossible = record(ana="life = 9", luis="peril = -1", position='map = """\n\nHall at 3,3\n"""')
    found = [(defect.line, defect.violation.clause) for defect in verify(impossible).defects]
    assert found == [(6, "2a"), (7, "3.5a"), (10, "3.3b")]
    with pytest.raises(RuleViolation):
        _ = impossible.start


def test_a_game_is_for_two_to_four():
    verdict = verify(Record.parse('format = 1\nplayers = ["Ana"]'))
    assert verdict.defects[0].violation.rulings == ("players",)


def test_every_unknown_name_is_given_with_its_line_and_nearest_match():
    with pytest.raises(Unreadable) as raised:
        Record.parse(text(ana='hand = ["Goul"]', luis='pack = ["Ring"]', position='turn = "Anna"'))
    assert [(problem.line, problem.en) for problem in raised.value.problems] == [
        (6, '"Goul" is not an Adventure card. Did you mean "Ghoul"?'),
        (7, '"Ring" is not a Monster.'),
        (8, '"Anna" is not a player. Did you mean "Ana"?'),
    ]


def test_wounds_on_a_hero_point_to_life():
    with pytest.raises(Unreadable) as raised:
        Record.parse(text(ana="wounds = 2"))
    [problem] = raised.value.problems
    assert problem.en == 'unknown key "wounds"; did you mean "life"?'
