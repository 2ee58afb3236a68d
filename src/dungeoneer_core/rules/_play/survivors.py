"""Where Monsters go once the Encounters are resolved."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Piece
from dungeoneer_core._model.steps import MakeRoom, Retire
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import NOBODY
from dungeoneer_core.rules import attacks
from dungeoneer_core.rules._play import zones


def release(table: Table, monster: Piece) -> None:
    """A Map Monster that was paid for is nobody's again.

    Implements: 4j, map-monster.
    """
    table.change(monster.__replace__(owner=NOBODY, against=NOBODY, extra=0))


def retire(table: Table, step: Retire) -> Question | None:
    """A survivor goes to the Pack, to the hand if unwounded, or to the discards.

    Implements: 4e, encounter-course.
    """
    table.declared = ()
    monster = table.find(step.label)
    if monster is None:
        return None
    if monster.origin == "map":
        release(table, monster)
        return None
    name = table.box.names[table.active]
    options = [Action("pack", name, monster.label), Action("discard", name, monster.label)]
    if not attacks.check_return_to_hand(monster.wounds):
        options.insert(1, Action("return", name, monster.label))
    return table.ask(step, table.active, tuple(options))


def send_away(table: Table, step: Retire, action: Action) -> None:
    """Implements: 4e, 4f."""
    monster = table.piece(step.label)
    if action.verb == "return":
        zones.return_to_hand(table, monster, "4e")
    elif action.verb == "discard":
        zones.discard(table, monster, "4e encounter-course")
    elif attacks.pack_is_full(len(table.held(table.active, "pack"))):
        table.then(MakeRoom(monster.label))
    else:
        _join_pack(table, monster)


def _join_pack(table: Table, monster: Piece) -> None:
    """A Monster keeps its Wounds and its Attachments, which take no place in the Pack.

    Implements: 4e, 7e, pack-cost.
    """
    seat = monster.owner
    table.change(monster.__replace__(zone="pack", holder=seat, against=NOBODY, cell=None, extra=0))
    table.emit("4e", "to-pack", monster.label, table.box.names[seat], monster.wounds)


def make_room(table: Table, step: MakeRoom) -> Question:
    """The player discards one of the Pack, or the newcomer after all.

    Implements: 4f.
    """
    name = table.box.names[table.active]
    pack = table.held(table.active, "pack")
    options = [Action("discard", name, monster.label, place="pack") for monster in pack]
    return table.ask(step, table.active, (*options, Action("discard", name, step.label)))


def thin_pack(table: Table, step: MakeRoom, action: Action) -> None:
    """Implements: 4f."""
    zones.discard(table, table.piece(action.card), "4f")
    if action.place:
        _join_pack(table, table.piece(step.label))
