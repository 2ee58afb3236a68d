from random import Random

import pytest

from dungeoneer_core import Game, Options, Unreadable
from dungeoneer_core.records import Record, verify
from tests.records.helpers import CARDS, record, text


def played(game, length):
    rng, actions = Random(length), []
    while len(actions) < length and not game.is_over:
        actions.append(game.sample(rng))
        game = game.apply(actions[-1])
    return game, actions


@pytest.mark.parametrize("suffix", [".toml", ".json"])
def test_a_saved_record_replays_to_the_same_game(tmp_path, suffix):
    start = Game.new(["Inés", 'Bo "B" Li', "Cy"], options=Options(revisit=False))
    end, actions = played(start, 400)
    Record.of(start, actions).save(tmp_path / f"game{suffix}")
    assert verify(Record.load(tmp_path / f"game{suffix}")).game == end


def test_agreed_heroes_are_recorded():
    heroes = [card.name for card in Game.new(2).cards.heroes[:2]]
    start = Game.new(2, heroes=heroes)
    assert Record.parse(Record.of(start).to_toml()).start == start


def test_a_record_cannot_start_in_the_middle_of_nowhere():
    with pytest.raises(ValueError, match="new game"):
        Record.of(played(Game.new(2), 5)[0])


def test_a_written_record_needs_no_card_file(tmp_path):
    cards = tmp_path / "set.toml"
    cards.write_text(
        CARDS.replace("[cards]", 'format = 1\nname = "set"').replace("[[cards.", "[["), "utf-8"
    )
    typed = text("Ana moves north", top='cards = "set.toml"').removesuffix(CARDS)
    (tmp_path / "a.toml").write_text(typed, "utf-8")
    first = Record.load(tmp_path / "a.toml")
    cards.unlink()
    longer = Record.of(first, ["Ana moves south"])
    assert longer.start == first.start
    assert longer.actions == ("Ana moves north", "Ana moves south")


def test_a_case_survives_being_written():
    case = record("Ana stands", expect='refused = "3.4l"\nheroes.Ana = { at = [0, 0] }')
    for written in (case.to_toml(), case.to_json()):
        assert Record.parse(written)._file.expect == case._file.expect


def test_a_changed_set_is_unreadable_not_illegal():
    written = record("Ana moves north").to_toml()
    with pytest.raises(Unreadable, match="cards have changed"):
        Record.parse(written.replace("life = 5", "life = 4"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("format = 1", "players are missing"),
        ('format = 2\nplayers = ["A", "B"]\nnovelty = 1', "upgrade"),
        ('format = 1\nplayers = ["Inés", "ines"]', "already the name"),
        ('format = 1\nplayers = ["A #1", "B"]', ":?2"),
        ('format = 1\n[position]\nheroes = { "A #1" = {}, B = {} }', ":?3"),
        ('format = 1\nname = "set"', "card set"),
        ('format = 1\nplayers = ["A", "B"]\nactions = """\n' + "x\n" * 100_001 + '"""', "at most"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_record_is_told_its_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        Record.parse(content)
