"""`dungeoneer show`."""

from xml.etree import ElementTree

import pytest

from tests.cli.running import objects, run, spawn
from tests.drawing.tables import record_text


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(record_text())
    return path


def test_a_hand_is_shown_only_on_request(record):
    onlooker, ana = run("show", record), run("show", record, "--player", "ANA", "--lang", "es")
    assert (onlooker.exit_code, ana.exit_code) == (0, 0)
    assert "Hand: 1 card" in onlooker.stdout
    assert "Mano: Llave Secreta" in ana.stdout


def test_an_unknown_player_gets_the_list_of_players(record):
    result = run("show", record, "--player", "Eva")
    assert result.exit_code == 2
    assert 'no player "Eva"; the players are Ana, Luis' in result.stderr


def test_the_picture_goes_to_a_file(record, tmp_path):
    out = tmp_path / "table.svg"
    assert run("show", record, "--svg", out, "--lang", "es").exit_code == 0
    assert ElementTree.parse(out).getroot()[0].text == "Turno 1: fase de Héroe de Ana"


@pytest.mark.parametrize("out", ["game.json", "missing/table.svg", "."])
def test_a_picture_that_cannot_be_written_loses_nothing(record, tmp_path, out):
    result = run("show", record, "--svg", tmp_path / out)
    assert result.exit_code == 2
    assert str(tmp_path / out) in result.stderr
    assert (list(tmp_path.iterdir()), record.read_text()) == ([record], record_text())


def test_a_refused_record_shows_the_last_legal_point(record):
    record.write_text(record_text(actions=["Ana moves south"]))  # She has no Movement.
    result = run("show", record)
    assert result.exit_code == 1
    assert "3.4b" in result.stdout
    assert "This is the table before line 1.\nTurn 1: Ana's Hero phase" in result.stdout


def test_an_impossible_position_has_no_table(record, tmp_path):
    record.write_text(record_text({"map": ["Cell at 5,5"], "heroes": {"Ana": {}, "Luis": {}}}))
    result = run("show", record, "--svg", tmp_path / "table.svg", "--json")
    (data,) = objects(result)
    assert (result.exit_code, data["clause"], "table" in data) == (1, "3.3b", False)
    assert list(tmp_path.iterdir()) == [record]


def test_json_has_the_table_as_data(record):
    (data,) = objects(run("show", record, "--json", "--player", "Ana"))
    table = data["table"]
    assert (data["ok"], table["player"], table["hand"]) == (True, "Ana", ["Secret Key"])
    assert {"cell": [1, 1], "card": "Chasm", "turned": False} in table["map"]
    assert [hero["knocked_down"] for hero in table["heroes"]] == [False, True]
    assert [monster["wounds"] for monster in table["monsters"]] == [1]


def test_an_output_without_box_characters_gets_ascii(record):
    output, _ = spawn("show", record, "--lang", "es", PYTHONIOENCODING="cp1252").communicate()
    assert b"+------" in output
    assert b"Porton" in output
    assert b"\\" not in output
