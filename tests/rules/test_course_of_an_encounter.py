"""Transcripts of Encounters and Map Monsters."""

from dungeoneer_core._model.words import NOBODY
from tests.rules.transcripts import position

LORD = 'phase = "dungeonlord"'
LAIR = 'map = ["Lair at 0,1"]; monsters = [{ card = "Golem", at = "0,1" }]'


def test_an_encounter_runs_from_declaration_to_the_pack():
    scene = position('hand = ["Ogre"], at = "1,0"', "peril = 4, movement = 1", rest=LORD)
    scene = scene.follow("""
        Ana plays Ogre against Luis with 1 extra
          3.2b 3.2c 7o: Ana declares Ogre against Luis, in Luis's space.
          3.2a one-payer: Luis gives up 3 Peril, and has 1.
          3.4a: Ana gives up 1 Glory, and has 0.
        Ana passes
          3.2c encounter-course: Ogre is next to be resolved.
          ...
          2a hero-card: Ogre heals 0 Wounds, and has 3 Life.
        ? Ana: Ogre attacks Luis with Melee
        ! Ogre attacks Luis with Magic -> 4a: Ogre's Magic is not circled.
        Ogre attacks Luis with Melee
          3.2d 7p 4a: Ogre attacks Luis with Melee.
        Ogre rolls 4
          4b scores: Ogre rolls 4, plus Melee 3: 7.
        Luis rolls 2
          4b scores: Luis rolls 2, plus Melee 1: 3.
          4b: Ogre hits Luis.
          4d: Luis takes 1 Wound, and has 5 Life.
        ? Ana: Ana assigns 1 Peril to Ana | Ana assigns 1 Peril to Luis
        Ana assigns 1 Peril to Luis
          4h assigner: Luis gains 1 Peril, and has 2.
        Luis attacks Ogre with Magic
          3.4p: Luis gives up 1 Movement, and has 0.
          3.4p one-attack 3.4q provoked 4a: Luis attacks Ogre with Magic.
          4b no-score lowest-score: Ogre has no Magic, and rolls with 0.
        Luis rolls 3
          ...
        Ogre rolls 4
          4b scores: Ogre rolls 4, plus Magic 0: 4.
          4b: Luis hits Ogre.
          4d: Ogre takes 1 Wound, and has 2 Life.
          4i: Luis gains 1 Glory, and has 2.
        ? Ana: Ana sends Ogre to the Pack | Ana discards Ogre
        Ana sends Ogre to the Pack
          4e: Ogre goes to Ana's Pack with 1 Wound.
    """)
    assert scene.pieces == position('pack = [{ card = "Ogre", wounds = 1 }]').pieces


def test_survivors_go_to_the_hand_the_discards_or_a_thinned_pack():
    scene = position('hand = ["Ogre"], pack = ["Rat", "Rat", "Rat"]', "peril = 2", rest=LORD)
    scene = scene.follow("""
        Ana plays Ogre against Luis
          ...
        Ana passes
          ...
        Ogre attacks Luis with Melee
          ...
        Ogre rolls 1
          ...
        Luis rolls 3
          4b scores: Luis rolls 3, plus Melee 1: 4.
          4c: A tie: nobody is wounded.
        Ana passes
    """)
    assert [option.verb for option in scene.game.legal_actions()] == ["pack", "return", "discard"]
    scene.follow("""
        Ana returns Ogre to the hand
          4e: Ogre returns to Ana's hand.
    """)
    scene.follow("""
        Ana discards Ogre
          4e encounter-course: Ogre is discarded.
    """)
    scene.follow("""
        Ana sends Ogre to the Pack
        Ana discards Rat #2 from the Pack
          4f: Rat #2 is discarded.
          4e: Ogre goes to Ana's Pack with 0 Wounds.
    """)


def test_a_monster_of_the_pack_costs_all_that_is_printed():
    position('pack = ["Ogre"], glory = 0', "peril = 2", rest=LORD).follow("""
        ! Ana plays Ogre against Luis -> 3.2b other-costs 7e pack-cost: \
Ogre costs 1 Glory; Ana has 0.
    """)


def test_a_monster_from_the_pack_falls_to_a_counterattack():
    ana = 'at = "1,0", pack = [{ card = "Rat", attachments = ["Fangs"] }]'
    position(ana, 'inventory = ["Axe", "Trophy"]', rest=LORD).follow("""
        Ana plays Rat from the Pack against Luis
          3.2b 7e pack-cost 3.2c 7o: Ana declares Rat against Luis, in Luis's space.
          3.2a one-payer: Luis gives up 1 Peril, and has 0.
        Ana passes
          ...
        Rat attacks Luis with Melee
          3.2d 7p 4a: Rat attacks Luis with Melee.
          4b stacking: Luis's Melee is 2; the card says 1.
        Rat rolls 1
          ...
        Luis rolls 1
          ...
          4b 4a scores: Luis hits Rat.
          4d card-beats-rule: Rat takes 3 Wounds, and has 0 Life.
          4i: Luis gains 1 Glory, and has 2.
          4g: The reward stops at 1, the Life that Rat had left.
          7a card-beats-rule: Luis gains 1 Peril, and has 1.
          7a card-beats-rule: Luis gains 2 Peril, and has 3.
          4d defeat: Rat falls.
          4e: Rat is discarded.
          7d: Fangs is discarded.
    """)


def test_a_voided_hit_still_deals_the_wounds_that_are_not_prevented():
    ana = 'at = "1,0", pack = [{ card = "Rat", attachments = ["Fangs"] }]'
    position(ana, 'inventory = ["Ward"]', rest=LORD).follow("""
        Ana plays Rat from the Pack against Luis
          ...
        Ana passes
          ...
        Rat attacks Luis with Melee
          ...
        Rat rolls 6
          ...
        Luis rolls 1
          4b scores: Luis rolls 1, plus Melee 1: 2.
          4b: Rat hits Luis.
          4d card-beats-rule: The hit on Luis has no side effects.
          4d card-beats-rule: Luis is spared 1 Wound.
          4d card-beats-rule: Luis takes 2 Wounds, and has 4 Life.
        Ana assigns 1 Peril to Ana
          4h assigner: Ana gains 1 Peril, and has 2.
        Ana assigns 1 Peril to Luis
          4h assigner: Luis gains 1 Peril, and has 1.
    """)


def test_a_monster_whose_hero_has_left_does_not_attack():
    position('hand = ["Rat"], at = "1,0"', 'at = "0,1", hand = ["Blink"]', rest=LORD).follow("""
        Ana plays Rat against Luis
          ...
        Ana passes
          ...
        Luis plays Blink
          ...
          3.2c encounter-course: Rat does not attack.
    """)


def test_a_trap_catches_all_who_are_there_and_not_immune():
    position('hand = ["Darts"], inventory = ["Grace"]', "peril = 3", "", rest=LORD).follow("""
        Ana plays Darts against Luis with 2 extra
          ...
        Ana passes
          3.2c encounter-course: Darts is next to be resolved.
          7a card-beats-rule: Ana is immune.
          5b 5a 7p: Darts catches Luis.
          5b 5a 7p: Darts catches Eva.
          7a effect-wounds: Luis takes 2 Wounds, and has 4 Life.
          7a effect-wounds: Eva takes 2 Wounds, and has 4 Life.
          ...
    """)


def test_a_map_monster_attacks_on_entry_once_a_turn_and_earns_nothing():
    position(rest=LAIR).follow("""
        Ana moves north
          ...
        ? Luis: Golem attacks Ana with Melee
        Golem attacks Ana with Melee
          3.4c map-monster monster-control 4a: Golem attacks Ana with Melee.
        Golem rolls 2
          ...
        Ana rolls 1
          ...
          4j: A fight with Golem earns no Glory or Peril.
        Ana moves south
          3.4b: Ana sets off south, with 1 Movement left.
          3.4c revisit: Ana enters Gate, at 0,0.
          3.4c: Ana collects 0 Glory and 0 Peril from Gate.
        Ana moves north
          ...
          3.2d monster-control: Golem does not attack.
    """)


def test_a_map_monster_that_was_paid_for_is_nobodys_again():
    start = position("", 'at = "0,1"', "", rest=f"{LORD}; {LAIR}")
    scene = start.follow("""
        ! Ana plays Golem from the map against Eva -> 7o map-monster: Golem is not in Eva's space.
        Ana plays Golem from the map against Luis
          3.2b map-monster 3.2c 7o: Ana declares Golem against Luis, in Luis's space.
          3.2a one-payer: Luis gives up 1 Peril, and has 0.
        Ana passes
          ...
        ? Ana: Golem attacks Luis with Melee
        Golem attacks Luis with Melee
          3.2d 7p 4a: Golem attacks Luis with Melee.
        Golem rolls 1
          ...
        Luis rolls 2
          ...
        Ana passes
    """)
    assert scene.pieces == start.pieces


def test_encounters_still_to_come_are_discarded_as_the_game_ends():
    position('hand = ["Darts", "Darts"], at = "0,1"', "life = 1, peril = 3", rest=LORD).follow("""
        Ana plays Darts against Luis with 1 extra
          ...
        Ana plays Darts against Luis
          ...
        Ana passes
          ...
          1b defeat aftermath: Luis falls.
          1b aftermath: Darts #2 is discarded.
          1b: Ana wins, as the last Hero alive.
    """)


def test_only_the_pack_and_unpaid_map_monsters_are_at_call():
    luis = 'at = "0,1", peril = 2, quests = [{ card = "Hunt", wounds = 1 }]'
    scene = position('pack = ["Rat"]', luis, rest=f"{LORD}; {LAIR}").follow("""
        Ana plays Golem from the map against Luis
          ...
        ? Ana: Ana plays Rat from the Pack against Luis | Ana passes
        Ana plays Rat from the Pack against Luis
          ...
    """)
    assert scene.table.piece("Rat").holder == NOBODY


def test_only_the_others_may_answer_an_encounter():
    ana = 'at = "0,1", hand = ["Rat", "Parry"]'
    position(ana, 'hand = ["Parry"]', rest=LORD).follow("""
        Ana plays Rat against Luis
          ...
        Ana passes
          ...
        ? Luis: Luis plays Parry | Luis passes
    """)


def test_a_declared_monster_that_falls_is_not_resolved_even_if_summoned_again():
    rest = f"{LORD}; {LAIR.replace(' }', ', wounds = 1 }')}"
    luis = 'at = "0,1", peril = 2, hand = ["Bolt", "Call"]'
    scene = position('hand = ["Rat"]', luis, rest=rest).follow("""
        Ana plays Rat against Luis
          ...
        Ana plays Golem from the map against Luis
          ...
        Ana passes
          ...
        Luis plays Bolt
          ...
          4d defeat: Golem falls.
    """)
    scene.follow("""
        Luis passes
        ? Ana: Ana ends the phase
    """)
    scene.follow("""
        Luis plays Call
          ...
        ? Ana: Ana ends the phase
    """)


def test_a_monster_that_falls_before_its_turn_is_no_longer_declared():
    ana = 'hand = ["Rat", "Ogre", "Bolt"], inventory = ["Charm"]'
    scene = position(ana, "peril = 3", rest=LORD).follow("""
        Ana activates Charm
          ...
        Ana plays Rat against Luis
          ...
        Ana plays Ogre against Luis
          ...
        Ana plays Bolt
          ...
          4d defeat: Rat falls.
    """)
    assert scene.table.declared == ("Ogre",)
    assert [held.who for held in scene.table.lasting] == [0, 1]
