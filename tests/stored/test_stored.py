"""Files written by each released format must open, whole, for ever. Never regenerate them."""

import json
from pathlib import Path
from random import Random

import pytest

from dungeoneer_core import Game, load_cards, starter_cards, testing
from dungeoneer_core._formats.cardsets import fingerprint
from dungeoneer_core.records import Record, verify

FORMAT_1 = Path(__file__).with_name("format-1")
SAVES = [json.loads(line) for line in (FORMAT_1 / "saves.jsonl").read_text("utf-8").splitlines()]


def test_the_starter_set_is_the_one_that_stored_records_name():
    assert fingerprint(starter_cards()) == "bef2ebaaec177b6f"


def test_a_stored_card_set_keeps_the_fingerprint_that_its_records_carry():
    assert fingerprint(load_cards(FORMAT_1 / "cards.toml")) == "00e30542536d3fd0"


@pytest.mark.parametrize("name", ["record.toml", "record.json"])
def test_a_stored_game_is_legal_to_its_end(name):
    verdict = verify(Record.load(FORMAT_1 / name))
    assert verdict.ok
    assert verdict.game.is_over


def test_a_stored_position_is_judged_as_before():
    verdict = verify(Record.load(FORMAT_1 / "position.toml"))
    assert verdict.ok
    assert {"4f", "7d"} <= set(verdict.reached)


@pytest.mark.parametrize("stored", SAVES, ids=range(len(SAVES)))
def test_a_saved_game_opens_whole_and_plays_on(stored):
    game = Game.from_json(json.dumps(stored["save"]))
    assert [str(action) for action in game.legal_actions()] == stored["legal"]
    assert json.loads(game.to_json())["state"] == stored["save"]["state"]
    assert all(event.message for event in game.events)
    testing.check_random_play(game, Random(0), steps=30, quick=True)
