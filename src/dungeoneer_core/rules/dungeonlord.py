"""Section 3.2: the Dungeonlord phase."""

from dungeoneer_core._model.reports import Violation

__all__ = ["check_declaration", "check_monster_attack", "check_payer", "check_peril"]


def check_payer(player: str, payer: str, *, target: str | None = None) -> Violation | None:
    """One opponent pays for a card: the `target` if it has one, and otherwise any.

    Implements: 3.2a, 7m, one-payer.
    """
    if player in (payer, target):
        basis = "3.2a one-payer" if target else "7m one-payer"
        return Violation(basis, "own-peril", (player,))
    if target and payer != target:
        return Violation("3.2a one-payer", "wrong-payer", (target, payer))
    return None


def check_peril(cost: int, peril: int, *, who: str = "Hero", card: str = "It") -> Violation | None:
    """An Encounter or a Bane is paid with the Peril of `who`, the opponent.

    Implements: 3.2a.
    """
    if cost <= peril:
        return None
    return Violation("3.2a", "too-dear", (card, cost, "peril", who, peril))


def check_declaration(*, resolution_begun: bool) -> Violation | None:
    """Every Encounter of the turn is declared before the first is resolved.

    Implements: 3.2c.
    """
    return Violation("3.2c", "declaration-closed") if resolution_begun else None


def check_monster_attack(
    *, has_attacked: bool, of_quest: bool = False, who: str = "The Monster"
) -> Violation | None:
    """A Monster attacks once in a turn.

    Implements: 3.2d, 3.4g, monster-control.
    """
    if not has_attacked:
        return None
    return Violation("3.4g" if of_quest else "3.2d monster-control", "already-attacked", (who,))
