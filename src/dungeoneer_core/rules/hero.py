"""Section 3.4: the Hero phase, and the special actions."""

from dungeoneer_core._model.reports import Violation

__all__ = [
    "attempt_cost",
    "check_attack",
    "check_glory",
    "check_movement",
    "check_ready",
    "check_standing_up",
    "entry_yields",
]


def check_glory(cost: int, glory: int, *, who: str = "Hero", card: str = "It") -> Violation | None:
    """A Hero's own Glory pays for their Boons and Treasures.

    Implements: 3.4a.
    """
    if cost <= glory:
        return None
    return Violation("3.4a", "too-dear", (card, cost, "glory", who, glory))


def check_movement(
    cost: int, movement: int, *, knocked_down: bool = False, clause: str = "3.4b", who: str = "Hero"
) -> Violation | None:
    """Whether a Hero can spend Movement on anything but standing up. `clause` asks for it.

    Implements: 3.4b, 3.4d, 3.4f, 3.4l.
    """
    if cost and knocked_down:
        return Violation("3.4l", "knocked-down", (who,))
    if cost > movement:
        return Violation(clause, "no-movement", (cost, who, movement))
    return None


def check_standing_up(movement: int, *, knocked_down: bool, who: str = "Hero") -> Violation | None:
    """A knocked-down Hero stands up for 1 Movement.

    Implements: 3.4l.
    """
    if not knocked_down:
        return Violation("3.4l", "standing", (who,))
    return check_movement(1, movement, clause="3.4l", who=who)


def entry_yields(*, visited: bool, revisit: bool = True) -> bool:
    """Whether entering a space yields its Glory and Peril; `visited` is about this turn.

    Implements: 3.4c, revisit.
    """
    return revisit or not visited


def attempt_cost(*, attempted: bool) -> int:
    """The Movement that a Quest attempt costs, given whether one was made this turn.

    Implements: 3.4f, first-attempt.
    """
    return 1 if attempted else 0


def check_ready(*, ready: bool, card: str = "It") -> Violation | None:
    """Only a ready card is activated.

    Implements: 3.4o, one-use.
    """
    return None if ready else Violation("3.4o one-use", "not-ready", (card,))


def check_attack(
    movement: int,
    *,
    on_monster: bool,
    provoked: bool,
    same_space: bool = True,
    own_turn: bool = True,
    has_attacked: bool = False,
    knocked_down: bool = False,
    strike_first: bool = True,
    who: str = "Hero",
    target: str = "the other",
) -> Violation | None:
    """Whether a Hero may start an attack. They are `provoked` if its target attacked them.

    `attacks.check_score` says with which scores.

    Implements: 3.4p, 3.4q, 3.4r, one-attack, provoked, strike-first.
    """
    if has_attacked:
        return Violation("3.4p one-attack", "already-attacked", (who,))
    if not own_turn and not movement:
        return Violation("3.4p", "nothing-saved", (who,))
    if not same_space:
        return Violation("3.4p", "not-here", (target, who))
    if on_monster and not provoked:
        return Violation("3.4q provoked", "unprovoked", (target, who))
    if not (provoked or own_turn or strike_first):
        return Violation("3.4r strike-first", "unprovoked", (target, who))
    return check_movement(1, movement, knocked_down=knocked_down, clause="3.4p", who=who)
