"""Section 3.1: the Reset phase."""

from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.words import Resource

__all__ = ["check_upkeep", "movement_received"]


def check_upkeep(
    upkeep: int,
    available: int,
    *,
    resource: Resource = "glory",
    who: str = "Hero",
    card: str = "It",
) -> Violation | None:
    """A card stays in play only if its upkeep is paid in full; `who` has the resource.

    Implements: 3.1b, upkeep.
    """
    if upkeep <= available:
        return None
    return Violation("3.1b upkeep", "upkeep-too-dear", (card, upkeep, resource, who, available))


def movement_received(speed: int) -> int:
    """The Movement that a Hero has after their Reset, whatever they had saved.

    Implements: 3.1c, movement.
    """
    return max(speed, 0)
