"""A wrong value built in Python is refused where it is made or handed over, with what to pass."""

import pytest

from dungeoneer_core import Game, Map, Options, Unreadable, load_cards, testing
from dungeoneer_core._formats.cardsets import starter_cards
from dungeoneer_core._model.cards import Ability
from dungeoneer_core._model.effects import Heal
from dungeoneer_core.analysis.balance import Setup
from dungeoneer_core.cards import BoonCard, Door, MapCard, MonsterCard, Obstacle
from dungeoneer_core.records import verify
from dungeoneer_core.rules import map_cards

HALL = MapCard(name="Hall", north="open", south="open")
LAID = ((0, 0), HALL, False)


def game_with(section, card):
    cards = starter_cards()
    return Game.new(2, cards=cards.__replace__(**{section: (*getattr(cards, section), card)}))


def ox(**keys):
    return MonsterCard(name="Ox", **{"melee": 1, **keys})


INERT = BoonCard(name="Balm", abilities=(Ability(when="always", effects=(Heal(),)),))
WRONG = [
    (lambda: Options(revisit=0), TypeError, "True or False"),
    (lambda: Options(strike_first="false"), TypeError, "strike_first must be a bool"),
    (lambda: MapCard(name="H", north="Wall"), ValueError, "'open', 'wall' or a Door"),
    (lambda: MapCard(name="H", east=True), TypeError, "east must be one of"),
    (lambda: MapCard(name="H", type="hall"), ValueError, "'passage'"),
    (lambda: MapCard(name="H", glory=-1), ValueError, "from 0 to 99"),
    (lambda: MapCard(name="H", tags="crypt"), TypeError, "tags must be a tuple"),
    (lambda: MapCard(name="H", obstacles=("pit",)), TypeError, "an Obstacle"),
    (lambda: Door("lockd", "speed", 6), ValueError, "'locked'"),
    (lambda: Door("locked", "speed", "6+"), TypeError, "rating must be an int"),
    (lambda: Obstacle("pit", "Speed", 6), ValueError, "'speed'"),
    (lambda: Map([LAID, LAID]), ValueError, "given twice"),
    (lambda: Map({(0, 0): HALL}), TypeError, "triples"),
    (lambda: Map([((0, 0), "Hall", False)]), TypeError, "triples"),
    (lambda: map_cards.reachable(Map([LAID]), (5, 5)), ValueError, "no Map card at"),
    (lambda: map_cards.route(Map([LAID]), (5, 5), (0, 0)), ValueError, "no Map card at"),
    (lambda: Game.new(2, cards="mine.toml"), TypeError, "load_cards"),
    (lambda: Game.new(2, options={}), TypeError, "an Options"),
    (lambda: Game.new({"Ana", "Luis"}), TypeError, "order of play"),
    (lambda: Game.new(["Ana", 3]), TypeError, "must be a str"),
    (lambda: Setup(cards="mine.toml"), TypeError, "load_cards"),
    (lambda: Setup(options={"revisit": False}), TypeError, "an Options"),
    (lambda: Game.new(2).view(0).check("Ana moves north"), TypeError, "Game.parse"),
    (lambda: Game.new(2).sample(1), TypeError, r"random.Random\(seed\)"),
    (lambda: Game.new(2).view(0).complete(1), TypeError, r"random.Random\(seed\)"),
    (lambda: Game.new(2).describe("Ana moves north"), TypeError, "Action, Event or Violation"),
    (lambda: Game.new(2).parse(3), TypeError, "sentence must be a str"),
    (lambda: verify("game.toml"), TypeError, "Record.load"),
    (lambda: testing.check(Game.new(2).view(0)), TypeError, "must be a Game"),
    (lambda: load_cards("starter"), Unreadable, "give no cards"),
    (lambda: game_with("boons", INERT), Unreadable, "Balm: .* only modifiers"),
    (lambda: game_with("boons", ox()), TypeError, "must be a BoonCard"),
    (lambda: game_with("monsters", ox(life=0)), Unreadable, "Ox: .* from 1 to 99"),
    (lambda: game_with("monsters", ox(melee="1")), ValueError, "write melee as 1"),
    (lambda: game_with("monsters", ox(tags=["beast"])), TypeError, "tuples"),
    (lambda: game_with("monsters", ox(tags=("Beast",))), ValueError, "write tags as"),
    (lambda: game_with("monsters", ox(melee=None, magic=1)), ValueError, "write circled as"),
]


@pytest.mark.parametrize(("call", "error", "advice"), WRONG, ids=[row[2] for row in WRONG])
def test_a_wrong_value_is_refused_with_advice(call, error, advice):
    with pytest.raises(error, match=advice):
        call()


def test_a_sound_set_built_in_python_plays_and_saves():
    game = game_with("monsters", ox(tags=("beast",)))
    assert Game.from_json(game.to_json()) == game


def test_there_is_no_route_to_a_cell_off_the_map():
    assert map_cards.route(Map([LAID]), (0, 0), (5, 5)) is None
