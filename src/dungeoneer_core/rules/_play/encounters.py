"""The Dungeonlord phase: Banes, and Encounters from declaration to resolution."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero, Piece, Source
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import (
    DungeonlordPhase,
    Finish,
    Fire,
    MonsterAttacks,
    ResolveEncounter,
    Retire,
    TakeEffect,
)
from dungeoneer_core._model.table import Question, Table, minus
from dungeoneer_core._model.words import NOBODY
from dungeoneer_core.rules import dungeonlord
from dungeoneer_core.rules._effects.kits import kit_of
from dungeoneer_core.rules._effects.modifiers import is_immune
from dungeoneer_core.rules._effects.sources import source_for, source_of
from dungeoneer_core.rules._play import contests, costs, playing, plays, special, windows
from dungeoneer_core.rules._play.judging import judge_afterwards


def is_at_call(piece: Piece, seat: int) -> bool:
    """Whether a Monster is in a player's Pack, or bound to the map and not yet paid for."""
    if piece.zone == "pack":
        return piece.holder == seat
    return piece.origin == "map" and piece.owner == NOBODY


def check_recall(table: Table, hero: Hero, monster: Piece, action: Action) -> Violation | None:
    """Whether a Monster of the Pack or the map can be paid for, at its printed cost.

    Implements: 3.2b, 7e, 7o, pack-cost, map-monster.
    """
    if monster.origin == "map" and table.cell_of(table.box.seats[action.target]) != monster.cell:
        return Violation("7o map-monster", "not-here", (monster.label, action.target))
    return plays.check_play(table, hero, action, monster.card, "open")


def _recalls(table: Table, hero: Hero) -> list[Action]:
    options = []
    for piece in table.monsters.values():
        if is_at_call(piece, hero.seat):
            for form in table.says[hero.seat].plays[piece.card]:
                if not check_recall(table, hero, piece, form):
                    in_pack = piece.zone == "pack"
                    options.append(
                        form.__replace__(card=piece.label, place="pack" if in_pack else "map")
                    )
    return options


def ask_dungeonlord(table: Table, step: DungeonlordPhase) -> Question:
    """The active player may play against opponents, or not at all. A pass closes a declaration.

    Implements: 3.2a, 3.2b, 3.2c, one-payer.
    """
    table.chain = 0
    cards, hero = table.box.cards, table.heroes[table.active]
    if dungeonlord.check_declaration(resolution_begun=table.resolved):
        options = plays.hand_plays(table, hero, cards.banes, "open")
    else:
        options = plays.hand_plays(table, hero, cards.hostile, "open") + _recalls(table, hero)
    kit = kit_of(table, hero.seat)
    if "kept-bane" in kit:
        options += plays.activations(table, hero, kit["kept-bane"], "open")
    options += special.special_actions(table, hero, kit, "open")
    says = table.says[hero.seat]
    return table.ask(step, hero.seat, (*options, says.passes if table.declared else says.ends))


def act_as_dungeonlord(table: Table, step: DungeonlordPhase, action: Action) -> None:
    """Implements: 3.2c, encounter-course."""
    if action.verb == "end":
        windows.offer_others(table, ends_phase=True)
        return
    table.then(step)
    if action.verb == "pass":
        table.resolved = True
        table.then_each(*map(ResolveEncounter, table.declared), *map(Retire, table.declared))
    elif action.verb == "play" and action.card not in table.box.cards.held:
        _declare(table, action)
    else:
        if action.verb == "attack":
            windows.offer_others(table)
        special.take(table, table.active, action)


def _declare(table: Table, action: Action) -> None:
    """An Encounter is paid for and put in the space of the Hero it is played against.

    Implements: 3.2a, 3.2b, 3.2c, 7e, 7o, pack-cost, map-monster.
    """
    hero, victim = table.heroes[table.active], table.heroes[table.box.seats[action.target]]
    if action.place:
        piece = table.piece(action.card)
        basis = "3.2b 7e pack-cost" if action.place == "pack" else "3.2b map-monster"
    else:
        piece, basis = Piece(table.new_label(action.card), action.card, "played"), "3.2b"
        table.update(hero.__replace__(hand=minus(hero.hand, action.card)))
        table.add(piece)
    source = plays.source_in(table, hero.seat, action, piece.card, piece.label)
    table.emit(f"{basis} 3.2c 7o", "declares", action.player, piece.label, action.target)
    costs.pay(table, hero.seat, victim.seat, table.box.cards.plays[piece.card].cost, source, "3.4a")
    table.change(
        piece.__replace__(
            zone="space" if piece.card in table.box.cards.monsters else "played",
            holder=NOBODY,
            owner=hero.seat,
            against=victim.seat,
            cell=victim.cell,
            extra=action.amount,
        )
    )
    table.declared += (piece.label,)


def _paid_for(table: Table, label: str) -> Piece | None:
    """A played card, if still in play. A Map Monster summoned under its label is another."""
    piece = table.find(label)
    return piece if piece and piece.owner != NOBODY else None


def resolve_encounter(table: Table, step: ResolveEncounter) -> None:
    """The next Encounter in the declared order may be answered, then takes effect.

    Implements: 3.2c.
    """
    table.declared = table.declared[table.declared.index(step.label) :]
    if piece := _paid_for(table, step.label):
        table.emit("3.2c encounter-course", "resolves", piece.label)
        source = source_for(table, piece.card, piece.label, piece.owner, piece.against)
        playing.offer_answers(table, source, piece.against, TakeEffect(piece.label))


def take_effect(table: Table, step: TakeEffect) -> None:
    """A card that was not cancelled takes effect. A Monster attacks one Hero, who may hit back.

    Implements: 7p, 3.4q, moments.
    """
    piece = _paid_for(table, step.label)
    if piece is None:
        return
    if piece.zone == "space":
        table.then_each(
            MonsterAttacks(piece.label, piece.against, "3.2d 7p"),
            windows.for_everybody(table, "open"),
        )
        # Only its own: those of its Attachments happened as they were played.
        table.then_each(*_on_play(table, source_of(table, piece, piece.label)))
    elif piece.zone == "played" and piece.card in table.box.cards.held:
        playing.take_effect(table, piece)
    elif piece.zone == "played":
        _spring_trap(table, piece)


def _on_play(table: Table, source: Source) -> list[Fire]:
    abilities = table.box.cards.triggered["play"].get(source.card, ())
    return [Fire(ability, source) for ability in abilities]


def _spring_trap(table: Table, trap: Piece) -> None:
    """A Trap befalls every Hero in its space before anybody is judged.

    Implements: 5a, 5b, 7p, aftermath.
    """
    assert trap.cell is not None
    steps = []
    for seat in contests.caught(table, trap.cell):
        if is_immune(table, seat, "traps"):
            table.emit("7a card-beats-rule", "immune", table.name(seat))
            continue
        table.emit("5b 5a 7p", "caught", trap.label, table.name(seat))
        source = source_for(table, trap.card, trap.label, trap.owner, seat, trap.extra)
        steps += _on_play(table, source)
    judge_afterwards(table)
    table.then_each(*steps, Finish(trap.label))
