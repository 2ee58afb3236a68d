"""Heroes and Monsters falling, and the game ending."""

from dungeoneer_core._model.pieces import Hero, Piece
from dungeoneer_core._model.steps import Aftermath, DrawQuest, EndTurn, Fit
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.words import Fighter
from dungeoneer_core.rules import objective
from dungeoneer_core.rules._effects.triggers import schedule, triggered
from dungeoneer_core.rules._play import quests, resetting, survivors, zones


def _lifeless(table: Table) -> list[Fighter]:
    found: list[Fighter] = []
    for hero in table.heroes:
        if not hero.out and objective.is_defeated(hero.life):
            found.append(hero.seat)
    for piece in table.monsters.values():
        if (
            piece.wounds
            and piece.zone == "space"
            and objective.is_defeated(table.life_of(piece.label))
        ):
            found.append(piece.label)
    return found


def judge(table: Table, step: Aftermath) -> None:
    """All who have no Life fall together, after their last effects; then the game may be over.

    Implements: 1a, 1b, defeat, aftermath.
    """
    fallen = _lifeless(table)
    if not fallen and not table.quest_done:
        return
    unmourned = [who for who in fallen if who not in step.mourned]
    if last_effects := [due for who in unmourned for due in triggered(table, "defeated", who)]:
        table.then(Aftermath((*step.mourned, *unmourned)))
        schedule(table, last_effects)
        return
    for who in fallen:
        if isinstance(who, int):
            _hero_falls(table, table.heroes[who])
        elif monster := table.find(who):
            _monster_falls(table, monster)
    heroes = table.heroes
    table.says = table.box.phrases_among[tuple([table.name(h.seat) for h in heroes if not h.out])]
    outcome = objective.outcome([h.life for h in heroes], [h.completed for h in heroes])
    if outcome:
        _end_game(table, outcome)
    elif heroes[table.active].out:
        # The turn stops where it is, but a Global Quest or another Hero's excess is still owed.
        owed = [pending for pending in table.stack if isinstance(pending, DrawQuest | Fit)]
        _abandon(table)
        table.then_each(*owed, EndTurn())


def _hero_falls(table: Table, hero: Hero) -> None:
    """Their cards are discarded, wherever they lie, and their Quests go under the deck.

    Implements: 1b, defeat, aftermath.
    """
    seat = hero.seat
    table.emit("1b defeat aftermath", "falls", table.name(seat))
    for card in hero.hand:
        zones.discard_from_hand(table, seat, card, "1b aftermath")
    table.update(Hero(seat, hero.card, 0, 0, 0, cell=hero.cell, completed=hero.completed, out=True))
    for label in [piece.label for piece in table.pieces if seat in (piece.holder, piece.owner)]:
        piece = table.find(label)  # An Attachment has gone with its host.
        if piece is None or piece.origin == "map":
            continue
        if piece.zone == "hero":
            zones.remove(table, piece)
        elif piece.zone == "quest":
            quests.put_away(table, piece)
        else:
            zones.discard(table, piece, "1b aftermath")
    table.lasting = tuple(held for held in table.lasting if held.who != seat)
    resetting.expire(table, seat)


def _monster_falls(table: Table, monster: Piece) -> None:
    """A Quest's Monster falls only to a Hero who can complete that Quest.

    Implements: 3.4h, quest-monster, one-quest.
    """
    quest = table.find(monster.host)
    if quest and (
        table.quest_done
        or table.heroes[table.active].out
        or not quests.is_open_to(quest, table.active)
    ):
        table.change(monster.__replace__(wounds=monster.wounds - 1))
        table.emit("3.4h quest-monster", "clings-on", monster.label)
        return
    table.emit("3.4h quest-monster" if quest else "4d defeat", "falls", monster.label)
    if quest:
        quests.complete(table, quest)
    elif monster.origin == "map":
        zones.remove(table, monster)
    else:
        zones.discard(table, monster, "4e")


def _abandon(table: Table) -> None:
    """Drop all that is pending. Cards on their way to taking effect are discarded."""
    for piece in table.pieces:
        if piece.zone == "played":
            zones.discard(table, piece, "1b aftermath")
        elif piece.origin == "map":
            survivors.release(table, piece)
    table.stack.clear()
    table.declared = ()


def _end_game(table: Table, outcome: objective.Outcome) -> None:
    """Implements: 1a, 1b, aftermath."""
    _abandon(table)
    table.winner = outcome.winner
    if outcome.winner is None:
        table.emit("1b aftermath", "drawn")
    else:
        kind = "wins-by-quests" if outcome.clause == "1a" else "wins-alone"
        table.emit(outcome.clause, kind, table.name(outcome.winner))
