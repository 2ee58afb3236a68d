"""The table in a terminal."""

from random import Random

import pytest
from rich.cells import cell_len

from dungeoneer_core import Game, Map, drawing
from dungeoneer_core.cards import Door, MapCard
from tests.drawing.tables import AWKWARD, game_of


def test_a_box_has_walls_gaps_and_doors_on_the_right_sides():
    locked = Door(type="locked", score="melee", rating=6)
    card = MapCard(name="Vault", north="open", east=locked, glory=2, peril=1)
    assert drawing.text(Map([((0, 0), card, False)]), ascii=True).splitlines() == [
        "A dungeon of 1 Map card",
        "",
        "+------   -------+",
        "|     Vault      |",
        "|                #",
        "|   0,0 *2 %1    |",
        "+----------------+",
        "",
        "Vault at 0,0: east exit locked, Melee 6+",
        "",
        "# Locked exit   * Glory   % Peril",
    ]


def test_what_a_box_cannot_hold_is_listed():
    text = " ".join(drawing.text(game_of()).split())
    for part in (
        "east exit locked, Melee 6+ (opened this turn)",
        "Chasm at 1,1: Pit, Speed 8+; Spikes, Speed 9+; Hazard +2",
        "2 tokens; Warden (Life 4; 1 Wound)",
        "at 0,1, on the east exit",
        "_Luis",
        "Pack: Ogre (2 Wounds)",
    ):
        assert part in text


def test_a_hand_is_shown_only_in_its_players_view():
    game = game_of()
    assert "Mano: Llave Secreta" in drawing.text(game.view(0), lang="es")
    assert "Secret" not in drawing.text(game) + drawing.text(game.view(1))


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize("ascii", [False, True])
def test_any_name_stays_text_and_keeps_the_box_square(name, ascii):
    lines = drawing.text(Map([((0, 0), MapCard(name=name), False)]), ascii=ascii).split("\n")
    assert all(line.isprintable() and (line.isascii() or not ascii) for line in lines)
    assert {cell_len(line) for line in lines[2:]} == {18}


@pytest.mark.parametrize(("across", "bands"), [(4, 1), (8, 1), (9, 2), (30, 4)])
def test_a_map_too_wide_for_80_columns_comes_in_bands(across, bands):
    text = drawing.text(Map([((-x, -10), MapCard(name="Hall"), False) for x in range(across)]))
    assert max(map(len, text.splitlines())) <= 80
    assert (text.count("\n\n┌"), text.count("Hall")) == (bands, across)


@pytest.mark.parametrize("width", [20, 47, 80])
def test_no_line_of_a_played_game_is_too_wide(width):
    rng, game = Random(width), Game.new(["Ana", "Luis", "美咲", "Bartolomé de las Casas"])
    for step in range(600):
        if game.is_over:
            break
        if step % 40 == 0:
            text = drawing.text(game.view(0), lang="es", width=width)
            assert max(map(cell_len, text.splitlines())) <= width
            assert drawing.text(game, lang="es", width=width, ascii=True).isascii()
        game = game.apply(game.sample(rng))


def test_too_narrow_a_width_is_refused():
    with pytest.raises(ValueError, match="at least 20"):
        drawing.text(Map(), width=19)
