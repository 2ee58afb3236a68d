"""From an ability to its effects, and from each effect to its targets."""

from collections.abc import Callable
from typing import Any

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import FREE, BaneCard
from dungeoneer_core._model.effects import AMONG_HEROES, Aimed
from dungeoneer_core._model.steps import Aim, Apply, Fire, Perform
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import NOBODY, Fighter, cell_name
from dungeoneer_core.rules._effects import on_cards, on_fighters, on_heroes, on_map, on_play
from dungeoneer_core.rules._effects.conditions import all_hold
from dungeoneer_core.rules._effects.modifiers import is_shielded
from dungeoneer_core.rules._effects.picks import choices
from dungeoneer_core.rules._effects.sources import here
from dungeoneer_core.rules._effects.targets import is_present, targets
from dungeoneer_core.rules._play.costs import check_cost, pay
from dungeoneer_core.rules._play.judging import judge_afterwards

LONGEST_CHAIN = 100

_ON_HEROES: dict[type, Callable[[Table, Any, Any, Apply], Question | None]] = {
    **on_heroes.EFFECTS,
    **on_cards.HERO_EFFECTS,
}
_OTHERS: dict[type, Callable[[Table, Any, Apply], Question | None]] = {
    **on_fighters.EFFECTS,
    **on_cards.EFFECTS,
    **on_map.EFFECTS,
    **on_play.EFFECTS,
}


def fire(table: Table, step: Fire) -> Question | None:
    """A triggered ability happens if its card is still in play and its conditions hold.

    Implements: 7a, conditions, endless.
    """
    ability, source = step.ability, step.source
    player = table.heroes[source.player]
    is_gone = source.label and not table.find(source.label)
    if is_gone or player.out or not all_hold(table, ability.conditions, source):
        return None
    if table.chain >= LONGEST_CHAIN:
        table.emit("7a endless", "cut-off", source.card, LONGEST_CHAIN)
    elif ability.cost == FREE:
        _set_off(table, step)
    elif not check_cost(table, player, NOBODY, ability.cost, source):
        accepts = Action("activate", table.name(player.seat), source.label or source.card)
        return table.ask(step, player.seat, (accepts, table.says[player.seat].passes))
    return None


def accept(table: Table, step: Fire, action: Action) -> None:
    """The player has said whether to pay for a triggered ability."""
    if action.verb == "activate":
        _set_off(table, step)
        pay(table, step.source.player, NOBODY, step.ability.cost, step.source, "3.4a other-costs")


def _set_off(table: Table, step: Fire) -> None:
    table.chain += 1
    piece = table.find(step.source.label)
    is_global = piece is not None and piece.zone == "quest" and piece.holder == NOBODY
    basis = "2f effect-order" if is_global else "7a effect-order"
    table.emit(basis, "triggered", step.source.card, table.name(step.source.subject))
    source = step.source.__replace__(tokens=piece.tokens) if piece and piece.tokens else step.source
    table.then(Perform(step.ability.effects, source))


def perform(table: Table, step: Perform) -> None:
    """Effects happen in order, and only then is anyone judged defeated.

    Implements: 1b, aftermath.
    """
    if not table.heroes[step.source.player].out:
        judge_afterwards(table)
        table.then_each(*[Aim(effect, step.source) for effect in step.effects])


def _reached(table: Table, effect: Aimed, step: Aim) -> list[Fighter]:
    found = targets(table, effect, step.source)
    if type(effect) in _ON_HEROES:
        found = [who for who in found if isinstance(who, int)]
    return [who for who in found if not is_shielded(table, who, step.source.card)]


def aim(table: Table, step: Aim) -> Question | None:
    """An effect finds its targets, asking its player where there is a choice.

    Implements: 7n, own-hero, conditions.
    """
    effect, source = step.effect, step.source
    if not isinstance(effect, Aimed):
        table.then(Apply(effect, source, source.subject))
        return None
    found = _reached(table, effect, step)
    player = source.player
    if not found:
        table.emit("7a conditions", "no-effect", source.card)
    if effect.target.startswith("chosen") and len(found) > 1:
        return table.ask(step, player, choices(table, player, map(table.name, found)))
    if player in found and _may_include_player(table, effect, step):
        includes = choices(table, player, [table.name(player)])
        return table.ask(step, player, (*includes, table.says[player].passes))
    table.then_each(*[Apply(effect, source, who) for who in found])
    return None


def _may_include_player(table: Table, effect: Aimed, step: Aim) -> bool:
    card = table.box.cards.all[step.source.card]
    return isinstance(card, BaneCard) and effect.target in AMONG_HEROES


def take_aim(table: Table, step: Aim, action: Action) -> None:
    """The player has chosen a target, or said whether a Bane includes their own Hero.

    Implements: 7n, own-hero.
    """
    effect, source = step.effect, step.source
    assert isinstance(effect, Aimed)
    chosen: Fighter = table.box.seats.get(action.target, action.target)
    if effect.target.startswith("chosen"):
        found = [chosen] if action.verb == "choose" else []
    else:
        found = [
            who for who in _reached(table, effect, step) if who != source.player or who == chosen
        ]
    if chosen == source.player and _may_include_player(table, effect, step):
        table.emit("7n own-hero", "includes-self", action.player, source.card)
    table.then_each(*[Apply(effect, source, who) for who in found])


def apply(table: Table, step: Apply) -> Question | None:
    """An effect happens to one target, if that target and its space are still there.

    Implements: 7a, card-beats-rule, conditions.
    """
    effect = step.effect
    if isinstance(effect, Aimed):
        if not is_present(table, step.who):
            return None
    elif here(table, step.source) not in table.map:
        return None
    if type(effect) in _ON_HEROES:
        return _ON_HEROES[type(effect)](table, effect, table.heroes[int(step.who)], step)
    return _OTHERS[type(effect)](table, effect, step)


def pick(table: Table, step: Apply, action: Action) -> None:
    """A choice has been made for an effect, which goes on with it."""
    picked: tuple[str, ...] = (action.target or action.card,)
    if action.cell:
        picked = (cell_name(action.cell), "turned" if action.turned else "upright")
    table.then(step.__replace__(picks=step.picks + picked))
