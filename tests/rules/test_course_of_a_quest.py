"""Transcripts of a Quest of each kind."""

from tests.rules.transcripts import position

CHASM = 'map = ["Chasm at 0,1"]'
VAULT = 'map = ["Vault at 0,1", "Crossing at 0,2"]'


def test_a_global_slay_quest_is_completed_as_its_monster_falls():
    rest = 'global_quest = { card = "Hunt", wounds = 1 }'
    scene = position('at = "0,1", level = 2', rest=rest).follow("""
        Ana attempts Hunt
          3.4e 3.4f first-attempt 2e: Ana attempts Hunt.
          3.4h quest-monster global-progress: Dragon comes out, with 1 Life.
        ? Luis: Dragon attacks Ana with Melee | Dragon attacks Ana with Magic
        Dragon attacks Ana with Melee
          3.4g monster-control 4a: Dragon attacks Ana with Melee.
        Dragon rolls 2
          ...
        Ana rolls 1
          ...
        ! Ana attempts Hunt -> 3.4g: Dragon has already attacked this turn.
        Ana attacks Dragon with Melee
          3.4p: Ana gives up 1 Movement, and has 2.
          3.4p one-attack 3.4q quest-fight 4a: Ana attacks Dragon with Melee.
        Ana rolls 2
          ...
        Dragon rolls 1
          ...
          4j: A fight with Dragon earns no Glory or Peril.
          3.4h quest-monster: Dragon falls.
          3.4j levels: Ana completes Hunt, and is at level 3.
          7a card-beats-rule: Ana gains 3 Glory, and has 4.
        The Global Quest is Rescue
          3.4j: Rescue is the Global Quest.
          3.4k one-quest: The Quest ends Ana's Hero phase.
          3a: Ana begins the Discard phase.
    """)
    assert scene.pieces == position(rest='global_quest = "Rescue"').pieces


def test_a_quest_monster_is_left_with_one_life_if_its_hero_falls_with_it():
    rest = 'global_quest = { card = "Hunt", wounds = 1 }; this_turn.attacks = [["Dragon", "Ana"]]'
    position('at = "0,1", life = 1, hand = ["Bolt"]', "", "", rest=rest).follow("""
        Ana plays Bolt
          ...
          1b defeat aftermath: Ana falls.
          3.4h quest-monster: Dragon is left with 1 Life.
    """)


def test_a_personal_slay_quest_rouses_a_monster_of_its_own():
    position('at = "0,1", quests = ["Hunt", { card = "Purge", wounds = 1 }]').follow("""
        Ana attempts Hunt
          3.4e 3.4f first-attempt: Ana attempts Hunt.
          3.4h quest-monster: Dragon #2 comes out, with 2 Life.
    """)


def test_a_threat_quest_is_done_step_by_step():
    position('glory = 3, movement = 4, quests = ["Riddle"]', "", "life = 0").follow("""
        Ana attempts Riddle
          3.4e 3.4f first-attempt: Ana attempts Riddle.
          5c: Ana faces a Threat: Magic 5+.
        Ana rolls 1
          ...
          3.4i: Riddle catches Ana.
          3.4i: Riddle catches Luis.
          7a effect-wounds: Ana takes 1 Wound, and has 5 Life.
          7a effect-wounds: Luis takes 1 Wound, and has 5 Life.
          7a card-beats-rule: Riddle has 2 tokens.
          7a card-beats-rule: Luis gains 1 Peril, and has 2.
        Ana attempts Riddle
          3.4e 3.4f first-attempt: Ana attempts Riddle.
          3.4f first-attempt: Ana gives up 1 Movement, and has 3.
          5c: Ana faces a Threat: Magic 5+.
        Ana rolls 6
          5c: Ana rolls 6, plus Magic 1: 7.
          5c: Ana passes, with 7 against 5+.
          3.4e: Ana has done step 1 of 3 of Riddle.
        Ana attempts Riddle
          ...
        ? Ana: Ana chooses 1 | Ana chooses 2
        Ana chooses 2
          3.4a other-costs: Ana gives up 1 Movement, and has 1.
          3.4e: Ana has done step 2 of 3 of Riddle.
        Ana attempts Riddle
          ...
          3.4e: Ana gives up 2 Glory, and has 1.
          3.4j levels: Ana completes Riddle, and is at level 2.
    """)


def test_an_attempt_is_refused_for_what_it_lacks():
    quests = 'quests = ["Hunt", { card = "Riddle", progress = 1 }]'
    rest = 'global_quest = "Gale"; this_turn.attempted = true'
    position(f"movement = 1, {quests}", rest=rest).follow("""
        ! Ana attempts Hunt -> 3.4e: Hunt must be attempted in: passage. Ana is in Gate.
        ! Ana attempts Riddle -> 3.4e conditions: \
A condition of Riddle is not met: Ana is not wounded.
        ! Ana attempts Gale -> 3.4e 3.4f first-attempt: \
Gale asks for 1 Movement, and Ana has 0 to spend.
    """)
    position("movement = 0", rest=rest).follow("""
        ! Ana attempts Gale -> 3.4f first-attempt: That costs 1 Movement; Ana has 0.
    """)
    position("knocked_down = true", rest=rest).follow("""
        ! Ana attempts Gale -> 3.4l: Ana is knocked down.
    """)


def test_a_global_escort_becomes_personal_and_can_be_taken_over():
    scene = position(luis="movement = 1", rest='global_quest = "Rescue"').follow("""
        Ana attempts Rescue
          3.4e 3.4f first-attempt 2e: Ana attempts Rescue.
          3.4e global-progress: Ana has done step 1 of 2 of Rescue.
          2g: Ana takes the Quest Rescue.
        The Global Quest is Hunt
          2g: Hunt is the Global Quest.
        Luis attacks Ana with Magic
          ...
        Luis rolls 6
          ...
        Ana rolls 1
          ...
        ? Luis: Luis takes over Rescue | Luis passes
        Luis takes over Rescue
          3.4s quest-hands: Luis takes the Quest Rescue.
    """)
    luis = 'quests = [{ card = "Rescue", progress = 1 }]'
    assert scene.pieces == position(luis=luis, rest='global_quest = "Hunt"').pieces


def test_a_third_quest_wins_at_once():
    position("level = 3", rest='global_quest = "Gale"').follow("""
        Ana attempts Gale
          3.4e 3.4f first-attempt 2e: Ana attempts Gale.
          3.4a other-costs: Ana gives up 1 Movement, and has 4.
          3.4j levels: Ana completes Gale, and is at level 4.
          1a: Ana wins, with a third Quest.
    """)


def test_a_global_effect_is_cited_for_the_score_that_it_changes():
    position(rest='global_quest = "Gale"; map = ["Chasm at 0,1"]').follow("""
        Ana moves north
          ...
          4b stacking 2f: Ana's Speed is 5; the card says 3.
    """)
    position('inventory = ["Axe"]', rest='global_quest = "Gale"').follow("""
        Ana attacks Luis with Melee
          ...
          4b stacking: Ana's Melee is 3; the card says 2.
    """)


def test_a_bonus_against_a_kind_of_card_counts_for_its_threats():
    ana = 'inventory = ["Lore"], quests = ["Riddle"]'
    position(ana).follow("""
        Ana attempts Riddle
          ...
          4b stacking: Ana's Magic is 3; the card says 1.
    """)
    for scene in (position(ana, rest=CHASM), position(f'{ana}, at = "0,1"', rest=VAULT)):
        scene.follow("""
            Ana moves north
              ...
              4b stacking: Ana's Speed is 4; the card says 3.
        """)


def test_a_quest_monster_is_gone_by_the_next_turn_and_keeps_its_wounds():
    ana = 'at = "0,1", movement = 0, quests = [{ card = "Hunt", wounds = 1 }]'
    rest = 'this_turn.attacks = [["Dragon", "Ana"]]; decks.adventure = []'
    scene = position(ana, rest=rest).follow("""
        Ana ends the phase
          ...
          3.1a 3a: Turn 2: Luis. Exits close.
    """)
    dragon = scene.table.piece("Dragon")
    assert (dragon.zone, dragon.wounds) == ("lair", 1)
