"""Wounds and healing."""

from dungeoneer_core._model.effects import Prevent
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.words import Fighter
from dungeoneer_core.rules import objective
from dungeoneer_core.rules._effects.conditions import wounds_of
from dungeoneer_core.rules._effects.modifiers import in_force, total


def _set_life(table: Table, who: Fighter, life: int) -> None:
    if isinstance(who, int):
        table.update(table.heroes[who].__replace__(life=life))
    else:
        monster = table.piece(who)
        table.change(monster.__replace__(wounds=table.box.cards.monsters[monster.card].life - life))


def _unprevented(table: Table, who: Fighter, wounds: int, card: str) -> int:
    """Continuous preventions work first, so that those which are used up last longer."""
    found = in_force(table, who, Prevent, card=card)
    if not found:
        return wounds
    left = wounds - total(table, [held for held in found if held.effect.duration is None])
    for held in found:
        if held.effect.duration and left > 0:
            at = table.lasting.index(held)
            rest = (held.__replace__(amount=held.amount - left),) if held.amount > left else ()
            table.lasting = table.lasting[:at] + rest + table.lasting[at + 1 :]
            left -= held.amount
    left = min(max(left, 0), wounds)
    table.emit("4d card-beats-rule", "prevented", table.name(who), wounds - left)
    return left


def wound(table: Table, who: Fighter, wounds: int, card: str, basis: str) -> int:
    """Deal the Wounds that `card` causes; returns those not prevented. Life stops at 0.

    Implements: 4d, 3.4h.
    """
    wounds = _unprevented(table, who, wounds, card) if wounds > 0 else 0
    if wounds:
        life = max(table.life_of(who) - wounds, 0)
        _set_life(table, who, life)
        table.emit(basis, "wounded", table.name(who), wounds, life)
    return wounds


def heal(table: Table, who: Fighter, healing: int) -> None:
    """Remove Wounds.

    Implements: 2a, hero-card.
    """
    before = table.life_of(who)
    life = objective.life_after_healing(
        before, max(healing, 0), printed=before + wounds_of(table, who)
    )
    _set_life(table, who, life)
    table.emit("2a hero-card", "healed", table.name(who), life - before, life)
