"""Special actions, and the windows in which players are asked for them."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.steps import Answerable, Moment, Window
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core.rules import turn
from dungeoneer_core.rules._play import fights, phases, playing, plays


def special_actions(table: Table, hero: Hero, moment: Moment) -> list[Action]:
    """What a Hero may do at this moment, in or out of turn.

    Implements: 3a, 3.4m, 3.4n, 3.4o, 3.4p, moments.
    """
    cards = table.box.cards
    options = plays.activations(table, hero, cards.usable[moment], moment)
    if not cards.quick[moment].isdisjoint(hero.hand):
        options += plays.hand_plays(table, hero, cards.quick[moment], moment)
    if moment == "open" and hero.movement:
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


def offer_others(table: Table, *, ends_phase: bool = False) -> None:
    """The active player has had their say, so the others get theirs.

    Implements: 3.4m, moments, priority.
    """
    table.then(Window("open", turn.turn_order(table.active, len(table.heroes))[1:], ends_phase))


def _is_moot(table: Table, window: Window) -> bool:
    beneath = table.stack[-1] if window.moment == "answer" else None
    return isinstance(beneath, Answerable) and beneath.cancelled


def ask_around(table: Table, window: Window) -> Question | None:
    """Ask the next player who has something to play. The others are never asked.

    Implements: 3.4m, priority, open-cards.
    """
    for place, seat in enumerate(() if _is_moot(table, window) else window.waiting):
        hero = table.heroes[seat]
        if hero.life and (options := special_actions(table, hero, window.moment)):
            # Those skipped are dropped as if they had passed, so the state shows no difference.
            rest = window.__replace__(waiting=window.waiting[place:]) if place else window
            return table.ask(rest, seat, (*options, table.box.says[seat].passes))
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
            offer_others(table)
    else:
        table.then(Window(window.moment, turn.turn_order(table.active, len(table.heroes))))
    take(table, window.waiting[0], action)
