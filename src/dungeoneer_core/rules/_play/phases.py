"""From phase to phase, and from turn to turn."""

from dungeoneer_core._model.steps import (
    BeginPhase,
    DrawMap,
    DrawUp,
    DungeonlordPhase,
    EndTurn,
    HeroPhase,
    MustDiscard,
    SaveMovement,
    StartTurn,
    Step,
)
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.words import Phase
from dungeoneer_core.rules import turn

# Each as it lies on the stack: the first to be done is last.
_STEPS: dict[Phase, tuple[Step, ...]] = {
    "dungeonlord": (DungeonlordPhase(),),
    "build": (BeginPhase(turn.next_phase("build")),),
    "hero": (HeroPhase(),),
    "discard": (EndTurn(), DrawUp(), MustDiscard(), SaveMovement()),
}


def begin(table: Table, phase: Phase) -> None:
    """The active player goes on to a phase.

    Implements: 3a, 3.3a.
    """
    table.phase = phase
    table.emit("3a", "phase", table.box.names[table.active], phase)
    table.stack.extend(_STEPS[phase])
    if phase == "build":
        table.then(DrawMap(table.active))


def begin_phase(table: Table, step: BeginPhase) -> None:
    """The step that begins a phase."""
    begin(table, step.phase)


def end_phase(table: Table) -> None:
    """The next phase begins.

    Implements: 3a.
    """
    begin(table, turn.next_phase(table.phase))


def resume_phase(table: Table) -> None:
    """A phase that was about to end goes on.

    Implements: 3.4m, moments.
    """
    table.stack.extend(_STEPS[table.phase])


def end_turn(table: Table, _: EndTurn) -> None:
    """The next player whose Hero is in the game takes a turn.

    Implements: 3a.
    """
    table.then(StartTurn(turn.next_player(table.active, [not hero.out for hero in table.heroes])))
