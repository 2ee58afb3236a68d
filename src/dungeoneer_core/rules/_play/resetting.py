"""The Reset phase."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Piece
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import BeginPhase, EndReset, StartTurn, Upkeep
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import Resource
from dungeoneer_core.rules import attacks, reset, turn
from dungeoneer_core.rules._effects.modifiers import citing_global_quest, modifier_of, printed_score
from dungeoneer_core.rules._effects.triggers import schedule, triggered
from dungeoneer_core.rules._play import resources, zones

_END_RESET = EndReset()
_NEXT_PHASE = BeginPhase(turn.next_phase("reset"))


def start_turn(table: Table, step: StartTurn) -> None:
    """Exits close, the player's cards become ready, and their upkeep falls due.

    Implements: 3.1a, 3.1b, 6b, one-use, quest-monster, upkeep.
    """
    seat = step.seat
    table.turn += 1
    table.active, table.phase = seat, "reset"
    table.declared = table.attacks = table.opened = ()
    table.resolved = table.attempted = table.quest_done = False
    table.visited = (table.heroes[seat].cell,)
    table.chain = 0
    table.emit("3.1a 3a", "turn", table.turn, table.box.names[seat])
    table.then(_END_RESET)
    for monster in table.monsters.values():
        if monster.origin == "quest" and monster.zone == "space":
            table.change(monster.__replace__(zone="lair"))
    upkeep = table.box.cards.upkeep
    for piece in reversed(table.pieces):
        if not piece.ready and user_of(piece) == seat:
            table.change(piece.__replace__(ready=True))
            table.emit("3.1a one-use", "ready", piece.label)
        if piece.card in upkeep and piece.owner == seat:
            table.then(Upkeep(piece.label))
    if table.lasting:
        expire(table, seat)


def user_of(piece: Piece) -> int:
    """Who activates a card: the Hero who holds it, or holds what it is attached to."""
    return piece.owner if piece.zone == "attached" else piece.holder


def expire(table: Table, seat: int) -> None:
    """The effects that last until that player's Reset end.

    Implements: 3.1a, until-reset.
    """
    over = [h for h in table.lasting if h.player == seat and h.effect.duration == "reset"]
    table.lasting = tuple([held for held in table.lasting if held not in over])
    for held in over:
        table.emit("3.1a until-reset", "expired", held.card, table.name(held.who))
        zones.lapse(table, held)


def _dues(table: Table, piece: Piece) -> list[tuple[int, Resource, int]]:
    """Who pays how much of what for a card's upkeep."""
    cost = table.box.cards.upkeep[piece.card]
    dues: list[tuple[int, Resource, object]]
    dues = [(piece.owner, "glory", cost.glory), (piece.against, "peril", cost.peril)]
    return [(seat, what, due) for seat, what, due in dues if isinstance(due, int) and due]


def check_upkeep(table: Table, piece: Piece) -> Violation | None:
    """Whether a card's upkeep can be paid.

    Implements: 3.1b, upkeep.
    """
    for seat, resource, due in _dues(table, piece):
        available = getattr(table.heroes[seat], resource)
        if violation := reset.check_upkeep(
            due, available, resource=resource, who=table.box.names[seat], card=piece.label
        ):
            return violation
    return None


def ask_upkeep(table: Table, step: Upkeep) -> Question | None:
    """The player pays, or takes the card back.

    Implements: 3.1b.
    """
    piece = table.find(step.label)
    if piece is None:
        return None
    name = table.box.names[table.active]
    returns = Action("return", name, piece.label)
    options = (
        (returns,) if check_upkeep(table, piece) else (Action("keep", name, piece.label), returns)
    )
    return table.ask(step, table.active, options)


def settle_upkeep(table: Table, step: Upkeep, action: Action) -> None:
    """Implements: 3.1b, upkeep."""
    piece = table.piece(step.label)
    if action.verb == "return":
        zones.return_to_hand(table, piece, "3.1b upkeep")
        return
    for seat, resource, due in _dues(table, piece):
        resources.lose(table, seat, resource, due, "3.1b upkeep")


def end_reset(table: Table, _: EndReset) -> None:
    """The Hero receives their Movement, once: later changes of Speed do not touch it.

    Implements: 3.1c, movement, speed-change.
    """
    hero = table.heroes[table.active]
    printed = printed_score(table, hero.seat, "speed")
    speed = attacks.modified(printed, modifier_of(table, hero.seat, "speed"))
    movement = reset.movement_received(speed)
    table.update(hero.__replace__(movement=movement))
    basis = "3.1c movement speed-change"
    if movement != printed:
        basis = citing_global_quest(table, hero.seat, "speed", basis)
    table.emit(basis, "receives", table.box.names[hero.seat], movement)
    table.then(_NEXT_PHASE)
    schedule(table, triggered(table, "turn-start", hero.seat, hero.cell))
