"""The picture."""

from xml.etree import ElementTree

import pytest

from dungeoneer_core import Game, Map, drawing
from dungeoneer_core.cards import MapCard
from dungeoneer_core.drawing import Mark
from tests.drawing.tables import AWKWARD, POSITION, game_of, threat

SVG = "{http://www.w3.org/2000/svg}"
GATE = MapCard(name="Gate", north="open")


def texts(picture):
    return [element.text for element in ElementTree.fromstring(picture).iter(f"{SVG}text")]


def told(picture):
    return ElementTree.fromstring(picture).find(f"{SVG}desc").text


def position_of(picture, wanted):
    """Where a text is, adding up the translations above it."""

    def search(element, x, y):
        if moved := element.get("transform"):
            east, south = map(float, moved.partition("(")[2].partition(")")[0].split())
            x, y = x + east, y + south
        if element.tag == f"{SVG}text" and element.text == wanted:
            yield x + float(element.get("x")), y + float(element.get("y"))
        for child in element:
            yield from search(child, x, y)

    return next(search(ElementTree.fromstring(picture), 0, 0))


def test_all_that_is_on_the_table_is_written():
    threats = {"Speed 5+", "Melee 6+", "Speed 4+", "Magic 7+", "Speed 8+", "Speed 9+", "Hazard +2"}
    rest = {"Chasm", "-1,0", "Warden 1/4", "Ogre (2 Wounds)", "Lamp", "4/6", "at 1,1, knocked down"}
    assert threats | rest <= set(texts(drawing.svg(game_of())))


def test_north_is_up_and_east_is_right():
    picture = drawing.svg(game_of().map)
    gate, hall, chasm = (position_of(picture, cell) for cell in ("0,0", "0,1", "1,1"))
    assert gate[0] == hall[0] < chasm[0]
    assert hall[1] == chasm[1] < gate[1]


def test_a_turned_card_has_its_exits_on_the_opposite_sides():
    assert "open exits: south." in told(drawing.svg(Map([((0, 0), GATE, True)])))


def test_kinds_of_exit_differ_in_shape_and_not_only_in_colour():
    shapes = set()
    for kind in ("trapped", "treacherous", "locked", "confusing"):
        maps = [{"name": "Gate", "type": "entrance", "north": threat(kind, "speed", 5)}]
        cards = {"name": "one", "extends": "none", "maps": maps}
        game = game_of({"map": ["Gate at 0,0"], "heroes": {"Ana": {}, "Luis": {}}}, cards)
        paths = ElementTree.fromstring(drawing.svg(game.map)).iter(f"{SVG}path")
        shapes.add(frozenset(path.get("d") for path in paths))
    assert len(shapes) == 4


def test_an_exit_with_a_hero_on_it_is_drawn_open_in_any_turn():
    later = {**POSITION, "this_turn": {}, "turn": "Luis"}
    assert "Melee 6+ (opened this turn)" in told(drawing.svg(game_of(later)))
    assert "Speed 5+ (opened" not in told(drawing.svg(game_of(later)))


def test_the_legend_has_only_what_appears():
    assert texts(drawing.svg(Map([((0, 0), GATE, False)]))) == ["Gate", "0,0", "Wall", "Open exit"]


def test_a_hand_is_shown_only_in_its_players_view():
    game = game_of()
    assert "Secret Key" in drawing.svg(game.view(0))
    assert "Secret" not in drawing.svg(game) + drawing.svg(game.view(1))


def test_spanish_names_are_wrapped_between_words():
    lines = texts(drawing.svg(game_of(), lang="es"))
    assert "Sala de las Cuatro Puertas" not in lines
    assert "Sala de las Cuatro Puertas" in " ".join(lines)
    assert {"Velocidad 5+", "Salida cerrada", "Guardián 1/4"} <= set(lines)


def test_marks_show_the_verdict_the_clause_and_the_card():
    cell = MapCard(name="Cell", south="open")
    marks = [
        Mark(cell=(0, 1), allowed=False, card=cell, turned=True, clause="3.3b"),
        Mark(cell=(0, 1), allowed=True, card=cell),
        Mark(cell=(1, 0), allowed=False, clause="3.3c"),
    ]
    picture = drawing.svg(Map([((0, 0), GATE, False)]), marks=iter(marks))
    assert {"Cell", "3.3c", "Allowed", "Not allowed"} <= set(texts(picture))
    assert "3.3b" not in picture, "an allowed mark takes the cell"
    assert "Not allowed (3.3c): 1,0." in told(picture)


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_stays_text(name):
    card = MapCard(name=name, es=name)
    marks = [Mark(cell=(0, 1), allowed=False, card=card, clause=name)]
    picture = drawing.svg(Map([((0, 0), card, False)]), marks=marks)
    tags = {element.tag.removeprefix(SVG) for element in ElementTree.fromstring(picture).iter()}
    assert tags <= {"svg", "title", "desc", "g", "rect", "path", "text"}
    assert picture.isprintable()
    if name.isprintable():
        assert name in told(picture)


def test_a_players_name_stays_text():
    game = game_of({"heroes": {"<b>&amp;": {}, "Luis": {}}, "map": POSITION["map"]})
    assert "<b>&amp;" in texts(drawing.svg(game))
    assert "<b>" not in drawing.svg(game)


def test_a_picture_needs_nothing_else_and_can_share_a_page():
    root = ElementTree.fromstring(drawing.svg(game_of(), lang="es"))
    assert (root.get("role"), root.get("lang")) == ("img", "es")
    assert root[0].text == "Turno 1: fase de Héroe de Ana"
    names = {name for element in root.iter() for name in element.attrib}
    assert not {name for name in names if name in ("id", "class") or "href" in name}


def test_far_cells_do_not_make_a_huge_picture():
    far = Map([((0, 0), GATE, False), ((10**9, -(10**9)), GATE, False)])
    assert int(ElementTree.fromstring(drawing.svg(far)).get("width")) < 500


def test_notebooks_get_the_same_picture():
    game = Game.new(4)
    for what in (game, game.view(1), game.map, Map()):
        assert what._repr_svg_() == drawing.svg(what)


def test_a_wrong_argument_is_named():
    with pytest.raises(ValueError, match="'fr'"):
        drawing.svg(Map(), lang="fr")
    with pytest.raises(TypeError, match="not str"):
        drawing.svg("game.toml")
