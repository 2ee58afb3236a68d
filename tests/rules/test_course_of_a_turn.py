"""Transcripts of a turn's phases, and of moving through the dungeon."""

from tests.rules.transcripts import position

VAULT = 'map = ["Vault at 0,1", "Crossing at 0,2", "Crossing at 1,1"]'
CHASM = 'map = ["Chasm at 0,1"]'


def test_a_turn_runs_through_its_five_phases():
    scene = position(
        'hand = ["Coin"], movement = 1, inventory = [{ card = "Axe", ready = false }]',
        'at = "1,0", inventory = [{ card = "Charm", ready = false }]',
        rest='phase = "reset"; decks.adventure = ["Rat"]; discards = ["Ogre", "Ogre"]',
    )
    scene = scene.follow("""
          3.1a 3a: Turn 1: Ana. Exits close.
          3.1a one-use: Axe is ready again.
          3.1c movement speed-change: Ana receives 3 Movement.
          3a: Ana begins the Dungeonlord phase.
        ? Ana: Ana ends the phase
        Ana ends the phase
          3a: Ana begins the Build phase.
        Ana draws Cell
          3.3a: Ana turns up Cell.
        Ana places Cell at 0,-2 turned
          3.3a 3.3b 3.3c facing: Ana places Cell at 0,-2, turned.
          3a: Ana begins the Hero phase.
        Ana explores
          3.4d: Ana gives up 1 Movement, and has 2.
        Ana draws Cell
          3.3a: Ana turns up Cell.
        Ana places Cell at 1,1
          3.3a 3.3b 3.3c facing wall-to-door: Ana places Cell at 1,1.
        Ana moves north
          3.4b: Ana sets off north, with 1 Movement left.
          3.4c: Ana enters Crossing, at 0,1.
          3.4c: Ana collects 1 Glory and 2 Peril from Crossing.
        Ana ends the phase
          3a: Ana begins the Discard phase.
        ? Ana: Ana saves 1 Movement | Ana passes
        Ana saves 1 Movement
          3.5a: Ana saves 1 Movement.
        ? Ana: Ana discards Coin | Ana discards Axe from the Inventory
        Ana discards Coin
          3.5c: Ana discards Coin.
        Ana draws Rat
          3.5d: Ana draws Rat.
          3.5d reshuffle: The 3 discards become the new deck.
        Ana draws Ogre
          3.5d: Ana draws Ogre.
        Ana draws Coin
          3.5d: Ana draws Coin.
        Ana draws Ogre
          3.5d: Ana draws Ogre.
          3.1a 3a: Turn 2: Luis. Exits close.
          3.1a one-use: Charm is ready again.
          3.1c movement speed-change: Luis receives 3 Movement.
          3a: Luis begins the Dungeonlord phase.
    """)
    table = scene.table
    assert (table.drawn, table.discards, table.visited, table.chain) == ("", (), ((1, 0),), 0)


def test_a_hero_who_stays_collects_and_ends_the_turn_with_one_movement_at_most():
    scene = position(
        'at = "0,1", life = 5, hand = ["Coin"], pack = ["Rat"], inventory = ["Poise"]',
        'pack = ["Ogre"]',
        rest='phase = "reset"; map = ["Well at 0,1"]; decks = { map = [], adventure = [] }',
    )
    scene.follow("""
          ...
          2a hero-card: Ana heals 0 Wounds, and has 5 Life.
          2a hero-card: Ana heals 1 Wound, and has 6 Life.
        Ana ends the phase
          3a: Ana begins the Build phase.
          3.3a last-map-card: There is no Map card to place.
          3a: Ana begins the Hero phase.
        ! Ana explores -> 3.4d last-map-card: No Map card is left.
        Ana ends the phase
          ...
        Ana passes
          3.5b stayed: Ana collects 0 Glory and 0 Peril from Well.
        ? Ana: Ana discards Coin | Ana discards Rat from the Pack
        Ana discards Rat from the Pack
          3.5c: Rat is discarded.
          ...
        Ana draws Rat
          ...
          3.5a resources: Ana gains 1 Movement, and has 1.
    """)


def test_upkeep_is_paid_by_the_player_and_the_opponent_or_the_card_returns():
    position(luis='peril = 3, inventory = ["Limp"]', rest='phase = "reset"').follow("""
        ? Ana: Ana pays upkeep for Limp | Ana returns Limp to the hand
        Ana pays upkeep for Limp
          3.1b upkeep: Ana gives up 1 Glory, and has 0.
          3.1b upkeep: Luis gives up 2 Peril, and has 1.
          ...
    """)
    position(luis='inventory = ["Limp"]', rest='phase = "reset"').follow("""
        ! Ana pays upkeep for Limp -> 3.1b upkeep: The upkeep of Limp is 2 Peril; Luis has 1.
        Ana returns Limp to the hand
          3.1b upkeep: Limp returns to Ana's hand.
          ...
    """)
    position("glory = 0", 'inventory = ["Limp"]', rest='phase = "reset"').follow("""
        ! Ana pays upkeep for Limp -> 3.1b upkeep: The upkeep of Limp is 1 Glory; Ana has 0.
    """)


def test_reset_readies_what_the_hero_holds_whoever_played_it():
    rune = '{ card = "Coin", attachments = [{ card = "Rune", ready = false }] }'
    limp = 'inventory = [{ card = "Limp", ready = false }]'
    scene = position(f"inventory = [{rune}]", limp, rest='phase = "reset"')
    scene.follow("""
          3.1a 3a: Turn 1: Ana. Exits close.
          3.1a one-use: Rune is ready again.
        ? Ana: Ana returns Limp to the hand
    """)
    assert scene.table.chain == 0


def test_an_effect_lasts_until_the_reset_of_its_player():
    scene = position(
        "movement = 0",
        'inventory = ["Charm"]',
        rest='global_quest = "Gale"; decks = { map = [], adventure = [] }',
    )
    scene.follow("""
        Ana ends the phase
        Luis activates Charm
          ...
        Ana ends the phase
          ...
          3.1a until-reset: The effect of Charm on Ana ends.
          3.1a until-reset: The effect of Charm on Luis ends.
          3.1c movement speed-change 2f: Luis receives 5 Movement.
    """)


def test_a_card_that_fits_nowhere_goes_under_the_deck():
    rest = 'phase = "build"; map = ["Cell at 0,1", "Cell at 0,-1 turned", "Nook at -1,0 turned"]'
    position(rest=f'{rest}; decks.map = ["Nook", "Crossing"]').follow("""
        Ana draws Nook
          3.3a: Ana turns up Nook.
          3.3a unplaceable: Nook fits nowhere, and goes under the deck.
        ! Ana places Nook at 1,0 -> 3.3c: That leaves the map no free exit to grow from.
        ! Ana places Nook at 1,0 turned -> 3.3b: That leaves a Map card with no way to the rest.
        ! Ana places Crossing at 5,5 -> 3.3a: Ana must draw a Map card first.
        Ana draws Crossing
          3.3a: Ana turns up Crossing.
    """)
    position(rest=f'{rest}; decks.map = ["Cell", "Nook"]').follow("""
        Ana draws Cell
          3.3a: Ana turns up Cell.
          3.3a unplaceable: Cell fits nowhere, and goes under the deck.
          3.3a unplaceable: There is no Map card to place.
          3a: Ana begins the Hero phase.
    """)


def test_the_cards_under_a_deck_come_up_in_order():
    decks = 'decks = { map = [], map_bottom = ["Well", "Cell", "Nook"] }'
    scene = position(rest=f'phase = "build"; {decks}').follow("""
        Ana draws Well
          3.3a: Ana turns up Well.
    """)
    assert (scene.table.map_deck.bag, scene.table.map_deck.bottom) == ((), ("Cell", "Nook"))


def test_a_placement_is_judged_as_it_faces_and_by_the_options():
    rest = 'phase = "build"; placing = "Cell"; decks.map = []'
    position(rest=rest, options="wall_to_door = false").follow("""
        ! Ana places Cell at 0,2 turned -> 3.3b: That leaves a Map card with no way to the rest.
        ! Ana places Cell at 1,1 -> 3.3b wall-to-door: That puts a wall against an exit.
        Ana places Cell at 0,2
          3.3a 3.3b 3.3c facing last-map-card: Ana places Cell at 0,2.
          3a: Ana begins the Hero phase.
    """)


def test_exits_are_tested_once_a_turn():
    position('at = "0,1", movement = 6', rest=VAULT).follow("""
        Ana moves north
          3.4b: Ana sets off north, with 5 Movement left.
          6a exit-cost: Ana faces a locked exit.
          5c: Ana faces a Threat: Speed 7+.
        Ana rolls 2
          5c: Ana rolls 2, plus Speed 3: 5.
          5c: Ana fails, with 5 against 7+.
          6b own-exit: The north exit of Vault is open for this turn.
          6d: Ana gives up 1 Movement, and has 4.
          3.4c: Ana enters Crossing, at 0,2.
          3.4c: Ana collects 1 Glory and 2 Peril from Crossing.
        Ana moves south
          3.4b: Ana sets off south, with 3 Movement left.
          3.4c revisit: Ana enters Vault, at 0,1.
          3.4c: Ana collects 0 Glory and 0 Peril from Vault.
        Ana moves east
          ...
          6a exit-cost: Ana faces a trapped exit.
        Ana rolls 3
          ...
          6c: Ana takes 1 Wound, and has 5 Life.
        Ana moves west
          ...
        Ana moves north
          6b: The north exit is already open.
          3.4b: Ana sets off north, with 0 Movement left.
          3.4c revisit: Ana enters Crossing, at 0,2.
          3.4c: Ana collects 1 Glory and 2 Peril from Crossing.
        ! Ana moves south -> 3.4b: That costs 1 Movement; Ana has 0.
    """)


def test_a_hero_left_on_an_exit_holds_it_open():
    position('at = "0,1", movement = 1', rest=VAULT).follow("""
        Ana moves north
          ...
        Ana rolls 1
          ...
          6e exit-cost: Ana has no Movement to lose, and stays on the north exit.
    """)
    position('at = "0,1"', 'at = "0,1", on_exit = "north"', rest=VAULT).follow("""
        Ana moves north
          6e: The north exit is already open.
          ...
    """)
    scene = position('at = "0,1", on_exit = "north", hand = ["Blink"]', rest=VAULT)
    for leaving in ("Ana moves east", "Ana plays Blink"):
        assert scene.follow(f"{leaving}\n  ...").table.heroes[0].on_exit is None


def test_a_pit_knocks_down_and_spikes_wound():
    position(rest=CHASM).follow("""
        Ana moves north
          ...
          6g 5a: Ana faces an Obstacle: Pit.
          5c: Ana faces a Threat: Speed 7+.
        Ana rolls 1
          ...
          6h: Ana is knocked down.
          6g 5a: Ana faces an Obstacle: Spikes.
        Ana rolls 3
          5c: Ana rolls 3, plus Melee 2: 5.
          5c: Ana fails, with 5 against 6+.
          6i: Ana takes 1 Wound, and has 5 Life.
        ! Ana moves south -> 3.4l: Ana is knocked down.
        Ana stands
          3.4l: Ana gives up 1 Movement, and has 1.
          3.4l: Ana stands up.
    """)


def test_cards_spare_a_hero_exits_walls_and_obstacles():
    rest = 'map = ["Vault at 0,1", "Chasm at 0,2", "Crossing at 1,1", "Crossing at 1,2"]'
    position('at = "0,1", inventory = ["Grace"]', rest=rest).follow("""
        Ana moves north
          3.4b: Ana sets off north, with 2 Movement left.
          7a card-beats-rule: Ana is immune.
          3.4c: Ana enters Chasm, at 0,2.
          3.4c: Ana collects 0 Glory and 0 Peril from Chasm.
          7a card-beats-rule: Ana is immune.
          7a card-beats-rule: Ana is immune.
        Ana moves east
          3.4b 6f card-beats-rule: Ana sets off east, with 1 Movement left.
          ...
    """)
    position('at = "0,1", inventory = ["Poise"]', rest=rest).follow("""
        Ana moves north
          ...
        Ana rolls 4
          ...
          5c threat-tie: Ana passes, with 7 against 7+.
          3.4c: Ana enters Chasm, at 0,2.
        Ana rolls 1
          ...
          7a card-beats-rule: Ana is immune.
        Ana rolls 1
          ...
          4d card-beats-rule: Ana is spared 1 Wound.
    """)
    position('at = "0,1", inventory = ["Poise"]', rest=rest).follow("""
        Ana moves east
          ...
        Ana rolls 1
          ...
          4d card-beats-rule: Ana is spared 1 Wound.
    """)
    position('at = "0,1", movement = 1, inventory = ["Poise"]', rest=rest).follow("""
        Ana moves north
          ...
        Ana rolls 1
          5c: Ana rolls 1, plus Speed 3: 4.
          5c: Ana fails, with 4 against 7+.
          6b own-exit: The north exit of Vault is open for this turn.
          6e exit-cost: Ana has no Movement to lose, and stays on the north exit.
    """)


def test_a_hero_who_leaves_faces_nothing_more_of_that_space():
    position('hand = ["Blink"]', rest=CHASM).follow("""
        Ana moves north
          ...
        Ana plays Blink
          ...
          3.4c forced-move revisit: Ana enters Gate, at 0,0.
          4b called-off: It ends with no result.
        ! Ana stands -> 3.4l: Ana is not knocked down.
    """)


def test_treasures_must_fit_once_an_attachment_that_made_room_is_gone():
    treasures = '{ card = "Axe", attachments = ["Strap"] }, "Trophy", "Coin", "Gem"'
    ana = f'movement = 0, hand = ["Rat"], inventory = [{treasures}]'
    position(ana, rest='phase = "discard"').follow("""
        Ana discards Axe from the Inventory
          3.5c: Axe is discarded.
          7d: Strap is discarded.
        Ana discards Trophy from the Inventory
          7b over-limit: Trophy is discarded.
    """)
