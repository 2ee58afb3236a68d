"""Effects that move cards between hands, Inventories, Packs and decks."""

from collections.abc import Callable
from typing import Any

from dungeoneer_core._model.effects import Discard, Draw, ReturnMonster, Steal, SwapQuests
from dungeoneer_core._model.pieces import Hero, Piece
from dungeoneer_core._model.steps import Apply, DrawCards
from dungeoneer_core._model.table import Question, Table, minus, plus
from dungeoneer_core._model.words import Fighter
from dungeoneer_core.rules._effects.conditions import amount_of
from dungeoneer_core.rules._effects.modifiers import is_immune
from dungeoneer_core.rules._effects.picks import BY_CARD, ask_pick
from dungeoneer_core.rules._play import inventory, quests, zones


def is_protected(table: Table, who: Fighter) -> bool:
    """Whether a Monster, or a Hero's cards, cannot be taken away by an effect; says so if so."""
    protected = is_immune(table, who, "discard")
    if protected:
        table.emit(BY_CARD, "immune", table.name(who))
    return protected


def _encounter(table: Table, step: Apply) -> Piece | None:
    """The target as a card that an effect may remove: Quest and Map Monsters are no such cards."""
    if isinstance(step.who, int) or table.piece(step.who).origin != "encounter":
        table.emit("7a conditions", "no-effect", step.source.card)
        return None
    return None if is_protected(table, step.who) else table.piece(step.who)


def _draw(table: Table, effect: Draw, hero: Hero, step: Apply) -> None:
    table.then(DrawCards(hero.seat, amount_of(table, effect.amount, step.source), BY_CARD))


def _discard(table: Table, effect: Discard, step: Apply) -> Question | None:
    seat, place = step.who, effect.place
    if place is None:
        if monster := _encounter(table, step):
            zones.discard(table, monster, BY_CARD)
    elif isinstance(seat, str) or is_protected(table, seat):
        pass
    elif place == "hand":
        hand = table.heroes[seat].hand
        if step.picks:
            zones.discard_from_hand(table, seat, step.picks[0], BY_CARD)
        elif hand:
            return table.ask(step, seat, zones.hand_discards(table, seat))
    elif step.picks:
        zones.discard(table, table.piece(step.picks[0]), BY_CARD)
    else:
        held = table.held(seat, "pack") if place == "pack" else zones.cards(table, seat, place[:-1])
        return ask_pick(table, step, [piece.label for piece in held])
    return None


def _steal(table: Table, effect: Steal, hero: Hero, step: Apply) -> Question | None:
    """Implements: 7h, over-limit."""
    thief = table.heroes[step.source.player]
    if thief.seat == hero.seat or is_protected(table, hero.seat):
        return None
    names = (table.name(thief.seat), table.name(hero.seat))
    if effect.place == "hand":
        if not step.picks:
            return table.ask_draw(step, thief.seat, hero.hand) if hero.hand else None
        table.update(hero.__replace__(hand=minus(hero.hand, step.picks[0])))
        table.update(thief.__replace__(hand=plus(thief.hand, step.picks[0])))
        table.emit("7a open-cards", "takes-from-hand", names[0], step.picks[0], names[1])
    elif not step.picks:
        owned = inventory.treasure_names(table, thief.seat)
        treasures = zones.cards(table, hero.seat, "treasure")
        return ask_pick(
            table, step, [piece.label for piece in treasures if piece.card not in owned]
        )
    else:
        table.emit(BY_CARD, "steals", names[0], step.picks[0], names[1])
        inventory.hand_over(table, table.piece(step.picks[0]), thief.seat)
    return None


def _return_monster(table: Table, _: ReturnMonster, step: Apply) -> None:
    if monster := _encounter(table, step):
        zones.return_to_hand(table, monster, BY_CARD)


def _swap_quests(table: Table, _: SwapQuests, hero: Hero, step: Apply) -> Question | None:
    player = step.source.player
    sides = (table.held(player, "quest"), table.held(hero.seat, "quest"))
    if player == hero.seat or not all(sides):
        return ask_pick(table, step, [])
    if len(step.picks) < len(sides):
        return ask_pick(table, step, [quest.label for quest in sides[len(step.picks)]])
    given, taken = step.picks
    quests.hand_over(table, table.piece(given), hero.seat, "7a quest-hands")
    quests.hand_over(table, table.piece(taken), player, "7a quest-hands")
    return None


HERO_EFFECTS: dict[type, Callable[[Table, Any, Hero, Apply], Question | None]] = {
    Draw: _draw,
    Steal: _steal,
    SwapQuests: _swap_quests,
}
EFFECTS: dict[type, Callable[[Table, Any, Apply], Question | None]] = {
    Discard: _discard,
    ReturnMonster: _return_monster,
}
