"""Effects on the course of play: cancelling, counting and branching."""

from collections.abc import Callable
from typing import Any

from dungeoneer_core._model.effects import AddTokens, Cancel, Choose, If
from dungeoneer_core._model.steps import Aim, Apply, TakeEffect
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core.rules._effects.conditions import all_hold, amount_of
from dungeoneer_core.rules._effects.on_cards import is_protected
from dungeoneer_core.rules._effects.picks import BY_CARD, choices
from dungeoneer_core.rules._effects.sources import answered, here
from dungeoneer_core.rules._play import zones


def _cancel(table: Table, _: Cancel, step: Apply) -> None:
    """Implements: 3.4n, cancel."""
    play = answered(table)
    if play is None or play.cancelled:
        return
    piece = table.find(play.source.label) if isinstance(play.then, TakeEffect) else None
    if piece and piece.zone == "space" and is_protected(table, piece.label):
        return
    cancelled = play.__replace__(cancelled=True)
    table.stack[:] = [cancelled if pending is play else pending for pending in table.stack]
    table.emit("3.4n cancel", "cancelled", play.source.card, step.source.card)
    if piece and piece.origin == "encounter":
        zones.discard(table, piece, "3.4n cancel")


def _add_tokens(table: Table, effect: AddTokens, step: Apply) -> None:
    amount = amount_of(table, effect.amount, step.source)
    if effect.on == "space":
        cell, tokens = here(table, step.source), dict(table.tokens)
        tokens[cell] = max(tokens.get(cell, 0) + amount, 0)
        table.tokens = tuple(sorted(pile for pile in tokens.items() if pile[1]))
        table.emit(BY_CARD, "tokens", table.space(cell).name, tokens[cell])
    elif piece := table.find(step.source.label):
        number = max(piece.tokens + amount, 0)
        table.change(piece.__replace__(tokens=number))
        table.emit(BY_CARD, "tokens", piece.label, number)


def _choose(table: Table, effect: Choose, step: Apply) -> Question | None:
    source = step.source
    if step.picks:
        option = effect.options[int(step.picks[0]) - 1]
        table.then_each(*[Aim(inner, source) for inner in option.effects])
        return None
    by_subject = effect.by == "subject" and isinstance(source.subject, int)
    seat = int(source.subject) if by_subject else source.player
    if table.heroes[seat].out:
        return None
    numbers = (str(number) for number, _ in enumerate(effect.options, 1))
    return table.ask(step, seat, choices(table, seat, numbers))


def _branch(table: Table, effect: If, step: Apply) -> None:
    branch = effect.then if all_hold(table, effect.conditions, step.source) else effect.otherwise
    table.then_each(*[Aim(inner, step.source) for inner in branch])


EFFECTS: dict[type, Callable[[Table, Any, Apply], Question | None]] = {
    Cancel: _cancel,
    AddTokens: _add_tokens,
    Choose: _choose,
    If: _branch,
}
