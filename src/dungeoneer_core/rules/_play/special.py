"""Special actions, and the windows in which players are asked for them."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.index import OUT_OF_TURN
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.steps import Moment, Window
from dungeoneer_core._model.table import Kit, Question, Table
from dungeoneer_core.rules._effects.kits import kit_of
from dungeoneer_core.rules._play import fights, phases, playing, plays, windows


def special_actions(table: Table, hero: Hero, kit: Kit, moment: Moment) -> list[Action]:
    """What a Hero with that kit may do at this moment, in or out of turn.

    Implements: 3a, 3.4m, 3.4n, 3.4o, 3.4p, moments.
    """
    usable = kit.get(moment if hero.seat == table.active else OUT_OF_TURN[moment])
    options = plays.activations(table, hero, usable, moment) if usable else []
    quick = table.box.cards.quick[moment]
    if not quick.isdisjoint(hero.hand):
        options += plays.hand_plays(table, hero, quick, moment)
    if hero.movement and moment == "open":
        options += fights.attack_options(table, hero)
    return options


def take(table: Table, seat: int, action: Action) -> None:
    """Play a Bane, Boon or Treasure, activate a card, or attack."""
    if action.verb == "play":
        playing.play(table, seat, action)
    elif action.verb == "activate":
        playing.activate(table, seat, action)
    else:
        fights.hero_attacks(table, seat, action)


def ask_around(table: Table, window: Window) -> Question | None:
    """Ask the next player who has something to play. The others are never asked.

    Implements: 3.4k, 3.4m, priority, open-cards.
    """
    moment, waiting = window.moment, window.waiting
    if moment == "answer" and getattr(table.stack[-1], "cancelled", False):
        return None
    if table.quest_done and moment == "open" and table.phase == "hero":
        return None  # The phase ends at once, and the chance comes in the next.
    cards, heroes, active = table.box.cards, table.heroes, table.active
    sides = table.contests[-1].sides if table.contests else ()
    for seat in waiting:
        hero = heroes[seat]
        if not hero.life:
            continue
        kit = table.kits[seat] or kit_of(table, seat)
        quick = cards.quick if seat in sides else cards.quick_for_bystanders
        if (
            (moment if seat == active else OUT_OF_TURN[moment]) not in kit
            and quick[moment].isdisjoint(hero.hand)
            and not (hero.movement and moment == "open")
        ):
            continue  # The commonest case by far.
        if options := special_actions(table, hero, kit, moment):
            # Those skipped are dropped as if they had passed, so the state shows no difference.
            rest = window.__replace__(waiting=waiting[waiting.index(seat) :])
            return table.ask(rest, seat, (*options, table.says[seat].passes))
    if window.ends_phase:
        phases.end_phase(table)
    return None


def respond(table: Table, window: Window, action: Action) -> None:
    """A pass moves on to the next player, and any play reopens the question.

    Implements: 3.4m, priority, moments.
    """
    if action.verb == "pass":
        table.then(window.__replace__(waiting=window.waiting[1:]))
        return
    if window.ends_phase:
        phases.resume_phase(table)
        if action.verb == "attack":
            windows.offer_others(table)
    else:
        table.then(windows.for_everybody(table, window.moment))
    take(table, window.waiting[0], action)
