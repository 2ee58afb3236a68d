"""Each card of docs/examples/cards/wishes.toml does in play what its comment says."""

from pathlib import Path

import pytest

from dungeoneer_core._formats.cardsets import review_cards
from dungeoneer_core._formats.documents import parse_document
from dungeoneer_core.records import Record, verify

FOLDER = Path(__file__).parents[2] / "docs" / "examples" / "cards"
ANA, LUIS, EVA = range(3)
ROOMS = 'map = ["Hall of Urns at 0,1", "Moth Chapel at 0,2", "Crossways at 0,-1"]'


def judged(actions, *, phase, ana="", luis="", more=""):
    """The verdict on a record of Ana's turn, whose actions are separated by semicolons."""
    lines = "\n".join(line.strip() for line in actions.split(";"))
    text = f"""
format = 1
cards = "wishes.toml"
actions = '''
{lines}
'''
[position]
turn = "Ana"
phase = "{phase}"
heroes.Ana = {{ {ana} }}
heroes.Luis = {{ {luis} }}
{more}
"""
    verdict = verify(Record(parse_document(text), FOLDER))
    assert not verdict.defects, [defect.describe() for defect in verdict.defects]
    return verdict


def played(actions, **position):
    """The table after actions that are all legal."""
    verdict = judged(actions, **position)
    assert verdict.ok, f"{verdict.refusal.text}: {verdict.refusal.violation}"
    return verdict.game._table


def assert_last_is_refused(actions, **position):
    refusal = judged(actions, **position).refusal
    assert refusal is not None
    assert refusal.text == actions.split(";")[-1].strip()


def ambush(monster, *, luis="", ana=""):
    """Ana's Dungeonlord phase, with the Monster in her hand and 9 Peril to spend on Luis."""
    return {
        "phase": "dungeonlord",
        "ana": ", ".join(filter(None, [f'hand = ["{monster}"]', ana])),
        "luis": ", ".join(filter(None, ["peril = 9", luis])),
    }


def attack(monster, its_die, his_die, score="Melee"):
    return f"{monster} attacks Luis with {score}; {monster} rolls {its_die}; Luis rolls {his_die}"


def test_the_file_has_no_mistakes_and_no_warnings():
    assert review_cards(FOLDER / "wishes.toml")[1] == []


@pytest.mark.parametrize(("monster", "falls"), [("Coffin Rats", True), ("Mire Eel", False)])
def test_1_a_bonus_when_attacking_one_family(monster, falls):
    # Both Monsters come to Melee 2, as the Hero does: on equal dice only the bonus wins.
    table = played(
        f"Ana plays {monster} against Luis; {attack(monster, 2, 2)};"
        f"Luis attacks {monster} with Melee; Luis rolls 2; {monster} rolls 2",
        **ambush(monster, luis='card = "Rat Catcher", movement = 1'),
    )
    assert (monster in table.discards) is falls


def test_2_glory_equal_to_its_cost_sends_a_monster_back():
    actions = "Ana plays Hearse Ox against Luis; Luis activates Silver Tongue"
    table = played(actions, **ambush("Hearse Ox", luis='card = "Silver Tongue", glory = 5'))
    assert table.heroes[ANA].hand == ("Hearse Ox",)
    assert table.heroes[LUIS].glory == 5 - 4
    assert_last_is_refused(actions, **ambush("Hearse Ox", luis='card = "Silver Tongue", glory = 3'))


def test_3_a_hero_with_no_magic_neither_attacks_nor_wounds_with_it():
    assert_last_is_refused("Ana attacks Luis with Magic", phase="hero", ana='card = "Ploughman"')
    table = played(
        f"Ana plays Candle Wisp against Luis; {attack('Candle Wisp', 1, 6, 'Magic')}",
        **ambush("Candle Wisp", luis='card = "Ploughman"'),
    )
    assert (table.heroes[LUIS].life, table.piece("Candle Wisp").wounds) == (6, 0)


def test_4_an_escort_weakens_only_on_the_way():
    ana = 'melee = 2, at = "0,1", quests = ["Walk the Widow Home"]'
    position = {"phase": "hero", "ana": ana, "luis": 'melee = 2, at = "0,1"', "more": ROOMS}
    duel = "Ana attacks Luis with Melee; Ana rolls 3; Luis rolls 3"
    start = "Ana attempts Walk the Widow Home"
    assert played(duel, **position).heroes[ANA].life == 6
    assert played(f"{start}; {duel}", **position).heroes[ANA].life == 5
    assert played(f"{start}; Ana moves north; {start}", **position).heroes[ANA].completed == 1


def test_5_two_threats_in_two_rooms_in_order():
    ana = 'melee = 2, magic = 1, at = "0,1", quests = ["Ring Both Bells"]'
    position = {"phase": "hero", "ana": ana, "more": ROOMS}
    ring = "Ana attempts Ring Both Bells"
    first = f"{ring}; Ana rolls 3; Ana moves north; {ring}"
    assert played(f"{first}; Ana rolls 4", **position).heroes[ANA].completed == 1
    assert played(f"{first}; Ana rolls 3", **position).heroes[ANA].completed == 0
    assert_last_is_refused(f"{ring}; Ana rolls 2; Ana moves north; {ring}", **position)


def test_6_three_glory_or_a_treasure():
    def position(means):
        ana = f'at = "0,2", quests = ["Leave an Offering"], {means}'
        return {"phase": "hero", "ana": ana, "more": ROOMS}

    offer, both = "Ana attempts Leave an Offering", 'glory = 3, inventory = ["Moonlit Jar"]'
    table = played(f"{offer}; Ana chooses 1", **position(both))
    assert (table.heroes[ANA].completed, table.heroes[ANA].glory, table.discards) == (1, 0, ())
    table = played(f"{offer}; Ana chooses 2; Ana discards Moonlit Jar", **position(both))
    assert (table.heroes[ANA].completed, table.discards) == (1, ("Moonlit Jar",))
    assert_last_is_refused(offer, **position("glory = 2"))


@pytest.mark.parametrize(("monster", "life"), [("Shroud Moths", 5), ("Spore Husk", 6)])
def test_7_a_leader_strengthens_its_family(monster, life):
    die = {"Shroud Moths": 3, "Spore Husk": 2}[monster]  # Either comes to 4, as Luis does.
    table = played(
        f"Ana plays {monster} against Luis; Ana plays Rat Matriarch against Luis;"
        + attack(monster, die, 2),
        phase="dungeonlord",
        ana=f'hand = ["{monster}", "Rat Matriarch"]',
        luis="peril = 9, melee = 2",
    )
    assert table.heroes[LUIS].life == life


@pytest.mark.parametrize(("monster", "goes"), [("Stubborn Statue", False), ("Spore Husk", True)])
def test_8_no_card_discards_it(monster, goes):
    table = played(
        f"Ana plays {monster} against Luis; Luis plays Dawn Bell",
        **ambush(monster, luis='glory = 3, hand = ["Dawn Bell"]'),
    )
    assert (monster in table.discards) is goes


def test_9_a_rooms_monster_appears_and_attacks_whoever_enters():
    table = played(
        "Ana draws Old Kennel; Ana places Old Kennel at 0,2; Ana moves north;"
        "Kennel Mastiff attacks Ana with Melee; Kennel Mastiff rolls 6; Ana rolls 1",
        phase="build",
        ana='at = "0,1"',
        more='map = ["Crossways at 0,1"]',
    )
    assert table.heroes[ANA].life == 5


def test_9_an_opponent_pays_for_a_rooms_monster_to_attack_again():
    table = played(
        f"Ana plays Kennel Mastiff against Luis; {attack('Kennel Mastiff', 6, 1)}",
        phase="dungeonlord",
        luis='at = "0,1", peril = 2',
        more='map = ["Old Kennel at 0,1"]\nmonsters = [{ card = "Kennel Mastiff", at = "0,1" }]',
    )
    assert (table.heroes[LUIS].life, table.heroes[LUIS].peril) == (5, 0)


@pytest.mark.parametrize(("extra", "life"), [(2, 6), (3, 5)])
def test_10_each_extra_payment_adds_one(extra, life):
    table = played(
        f"Ana plays Swelling Ooze against Luis with {extra} extra;" + attack("Swelling Ooze", 1, 2),
        **ambush("Swelling Ooze", luis="melee = 2"),
    )
    assert (table.heroes[LUIS].life, table.heroes[LUIS].peril) == (life, 9 - 1 - 2 * extra)


def test_10_there_is_no_fourth_extra_payment():
    actions = "Ana plays Swelling Ooze against Luis with 4 extra"
    assert_last_is_refused(actions, **ambush("Swelling Ooze"))


def test_11_rooms_are_swapped_under_the_heroes():
    table = played(
        "Ana plays Sliding Rooms paid by Luis; Ana chooses 0,1",
        **ambush("Sliding Rooms", ana='at = "0,1"', luis='at = "0,-1"'),
        more=ROOMS,
    )
    assert [(hero.cell, table.space(hero.cell).name) for hero in table.heroes] == [
        ((0, 1), "Crossways"),
        ((0, -1), "Hall of Urns"),
    ]


def test_12_one_quest_for_another():
    table = played(
        "Ana plays Crossed Letters against Luis; Ana chooses Ring Both Bells",
        **ambush(
            "Crossed Letters",
            ana='quests = ["Ring Both Bells", "Relight the Altar"]',
            luis='quests = ["Leave an Offering"]',
        ),
    )
    assert [{quest.card for quest in table.held(seat, "quest")} for seat in (ANA, LUIS)] == [
        {"Leave an Offering", "Relight the Altar"},
        {"Ring Both Bells"},
    ]


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [("Luis plays Sidestep", (6, False)), ("Luis passes; Ana assigns 1 Peril to Luis", (5, True))],
)
def test_13_a_melee_hit_and_its_side_effects_are_voided(answer, outcome):
    table = played(
        f"Ana plays Hearse Ox against Luis; {attack('Hearse Ox', 6, 1)}; {answer}",
        **ambush("Hearse Ox", luis='hand = ["Sidestep"]'),
    )
    assert (table.heroes[LUIS].life, table.heroes[LUIS].knocked_down) == outcome


def test_13_a_magic_hit_is_not():
    assert_last_is_refused(
        f"Ana plays Candle Wisp against Luis; {attack('Candle Wisp', 6, 1, 'Magic')};"
        "Luis plays Sidestep",
        **ambush("Candle Wisp", luis='hand = ["Sidestep"]'),
    )


def test_14_a_bane_is_cancelled_but_not_a_monster():
    luis = 'hand = ["Crossed Fingers"]'
    actions = "Ana plays {} against Luis; Luis plays Crossed Fingers"
    table = played(actions.format("Leaden Boots"), **ambush("Leaden Boots", luis=luis))
    assert table.discards == ("Crossed Fingers", "Leaden Boots")
    assert_last_is_refused(actions.format("Hearse Ox"), **ambush("Hearse Ox", luis=luis))


@pytest.mark.parametrize(("die", "life"), [(3, 5), (4, 6)])
def test_15_a_magic_hit_threatens_another(die, life):
    table = played(
        f"Ana attacks Luis with Magic; Ana rolls 6; Luis rolls 1; Ana chooses Eva; Eva rolls {die}",
        phase="hero",
        ana='inventory = ["Leaping Spark"]',
        more="heroes.Eva = { magic = 1 }",
    )
    assert (table.heroes[LUIS].life, table.heroes[EVA].life) == (5, life)


def test_15_a_melee_hit_does_not():
    assert_last_is_refused(
        "Ana attacks Luis with Melee; Ana rolls 6; Luis rolls 1; Ana chooses Eva",
        phase="hero",
        ana='inventory = ["Leaping Spark"]',
        more="heroes.Eva = {}",
    )


@pytest.mark.parametrize(("uses", "discards"), [(2, ()), (3, ("Jar of Leeches",))])
def test_16_three_charges_and_then_it_is_spent(uses, discards):
    table = played(
        "Ana plays Jar of Leeches" + "; Ana activates Jar of Leeches" * uses,
        phase="hero",
        ana='life = 2, glory = 2, hand = ["Jar of Leeches"]',
    )
    assert (table.heroes[ANA].life, table.discards) == (2 + uses, discards)


def test_17_a_terrain_is_tested_and_counted():
    gardens = 'map = ["Fungus Garden at 0,1", "Fungus Garden at 0,2"]'
    position = {"phase": "hero", "ana": 'glory = 0, hand = ["Forager\'s Eye"]', "more": gardens}
    assert played("Ana moves north; Ana plays Forager's Eye", **position).heroes[ANA].glory == 2
    assert_last_is_refused("Ana plays Forager's Eye", **position)


def test_18_a_trap_tests_every_hero_in_the_space():
    table = played(
        "Ana plays Greased Steps against Luis; Ana rolls 3; Luis rolls 2; Eva rolls 1",
        **ambush("Greased Steps"),
        more="heroes.Eva = {}",
    )
    fallen = [(hero.knocked_down, hero.glory) for hero in table.heroes]
    assert fallen == [(False, 1), (True, 0), (True, 0)]
