"""The examples in docs/examples get the answers that the rules give."""

import pytest

from dungeoneer_core.records import Record, verify
from tests.records.helpers import EXAMPLES

REFUSED = {
    "dispute": "3.4p",
    "question-01": "3.4g",
    "question-03b": "3.4p",
    "question-04b": "3.4r",
    "question-05a": "4a",
    "question-07": "6g",
    "question-08b": "3.4l",
    "question-09b": "6f",
    "question-15": "3.3c",
    "question-16": "3.3c",
    "question-17a": "7h",
}


def answer(name):
    return verify(Record.load(EXAMPLES / f"{name}.toml"))


def table_after(number):
    verdict = answer(f"question-{number}")
    assert verdict.ok
    return verdict.game._table


@pytest.mark.parametrize(("name", "clause"), REFUSED.items())
def test_what_is_forbidden_is_refused_by_its_clause(name, clause):
    assert answer(name).refusal.violation.clause == clause


@pytest.mark.parametrize("number", ["03a", "04a", "06", "09a"])
def test_what_is_allowed_is_legal(number):
    assert answer(f"question-{number}").ok


@pytest.mark.parametrize(("number", "ruling"), [("04b", "strike-first"), ("16", "pocket")])
def test_a_refusal_names_the_ruling_behind_it(number, ruling):
    assert ruling in answer(f"question-{number}").refusal.violation.rulings


def test_every_question_has_an_example():
    assert {int(path.name[9:11]) for path in EXAMPLES.glob("question-*")} == set(range(1, 19))


def test_wounds_on_a_slay_monster_add_up_and_give_no_glory():
    verdict = answer("question-02")
    ana = verdict.game._table.heroes[0]
    # The Quest ends her Hero phase; staying put is the only other source of Glory.
    assert ana.completed == 1
    assert not any(event.clause == "4i" for event in verdict.events)


def test_a_diamond_wounds_when_it_defends():
    assert table_after("05b").heroes[0].life == 5


def test_a_knocked_down_hero_fights_as_usual():
    assert [hero.life for hero in table_after("08a").heroes] == [6, 5]


def test_standing_costs_one_movement():
    ana = table_after("08c").heroes[0]
    assert (ana.knocked_down, ana.movement) == (False, 1)


def test_a_failed_trapped_door_is_crossed_with_a_wound():
    ana = table_after("10").heroes[0]
    assert (ana.cell, ana.life, ana.movement) == ((0, 0), 5, 1)


def test_a_failed_lock_with_no_movement_left_keeps_the_hero_on_the_exit():
    ana = table_after("11").heroes[0]
    assert (ana.cell, ana.on_exit, ana.movement) == ((0, 1), "south", 0)


def test_modifiers_of_different_cards_add_up():
    verdict = answer("question-12")
    assert verdict.ok
    assert "4c" in verdict.reached


def test_storage_enters_a_full_inventory_by_taking_a_treasure():
    held = {piece.card: piece.host for piece in table_after("13").held(0, "inventory")}
    assert held == {"Crown": "Sack", "Goblet": "", "Sack": ""}


def test_glory_is_capped_by_the_life_left():
    assert table_after("14").heroes[0].glory == 1


def test_a_boon_may_be_held_twice():
    assert [piece.card for piece in table_after("17b").held(0, "inventory")] == ["Courage"] * 2


def test_an_attachment_is_discarded_with_its_monster():
    assert table_after("18").discards == ("Fangs", "Wolf")
