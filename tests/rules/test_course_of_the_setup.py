"""Transcripts of the set-up."""

from dungeoneer_core import Game
from tests.rules.transcripts import Scene, cards, position

PASSAGES = {
    "Stub": 'south = "open"',
    "Elbow": 'south = "open", east = "open"',
    "Bend": 'north = "open", east = "open"',
    "Aisle": 'east = "open", west = "open"',
    "Nest": 'south = "open", abilities = [{ when = "placed", effects = [{ do = "gain", '
    'resource = "glory" }] }]',
}


def building_from(*passages):
    """A set-up with nothing to deal, whose Entrance opens only to the north."""
    maps = ['{ name = "Porch", type = "entrance", north = "open" }']
    maps += [f'{{ name = "{name}", type = "passage", {PASSAGES[name]} }}' for name in passages]
    heroes = ", ".join(
        f'{{ name = "{name}", speed = [3, 3, 3, 3], circled = [] }}' for name in "AB"
    )
    source = f'{{ extends = "none", heroes = [{heroes}], maps = [{", ".join(maps)}] }}'
    return Scene(Game.new(2, cards=cards(source), heroes=["A", "B"]))


def test_heroes_quests_hands_and_passages_are_dealt_in_that_order():
    scene = Scene(Game.new(2, cards=cards())).follow("""
          2h players: 2 Heroes stand in Gate.
        Ana draws Knight
          2a hero-card first-player: Ana is Knight, at level 1 with 6 Life.
          2b: Ana starts with 1 Glory and 1 Peril.
        Luis draws Wizard
          ...
    """)
    assert scene.pieces == position().pieces
    hands = "".join(
        f"{player} draws {card}\n  2d open-cards: {player} draws {card}.\n" * 5
        for player, card in (("Ana", "Rat"), ("Luis", "Coin"))
    )
    scene.follow("""
        Ana draws Hunt
          2c: Ana takes the Quest Hunt.
        Ana draws Gale
          ...
        Luis draws Purge
          2c: Luis takes the Quest Purge.
        Luis draws Riddle
          ...
    """).follow(hands).follow("""
        The Global Quest is Rescue
          2e: Rescue is the Global Quest.
        Ana draws Crossing
          2h: Ana turns up Crossing.
        Ana places Crossing at 0,1
          2h passages: Ana places Crossing at 0,1.
        Luis draws Crossing
          ...
        ! Luis places Crossing at 0,2 -> 2h passages: 0,2 is not beside the Entrance.
    """)


def test_a_passage_is_drawn_from_those_that_fit_either_way_round_and_close_nothing():
    for passages, fitting in [
        (("Stub", "Elbow", "Bend", "Aisle"), ["Bend", "Elbow"]),
        (("Stub", "Elbow"), ["Elbow"]),
        (("Stub",), ["Stub"]),
    ]:
        assert [draw.card for draw in building_from(*passages).game.legal_actions()] == fitting


def test_a_passage_has_its_own_effect_and_sides_that_nothing_fits_stay_empty():
    building_from("Nest").follow("""
        Ana draws Nest
          ...
        ? Ana: Ana places Nest at 0,1
        Ana places Nest at 0,1
          ...
          2h passages last-map-card: Ana places Nest at 0,1.
          7a card-beats-rule: Ana gains 1 Glory, and has 2.
          2h passages: There is no Map card to place.
          3.1a 3a: Turn 1: Ana. Exits close.
    """)
