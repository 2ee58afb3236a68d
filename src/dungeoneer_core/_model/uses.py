"""What playing or activating a card costs and needs, worked out once from its data."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from dungeoneer_core._model.cards import (
    FREE,
    Ability,
    AdventureCard,
    BoonCard,
    Cost,
    TreasureCard,
)
from dungeoneer_core._model.effects import (
    Aimed,
    Cancel,
    Condition,
    Count,
    Effect,
    Modifier,
    Prevent,
    Reroll,
    Situational,
    Threat,
    branches,
)
from dungeoneer_core._model.steps import Moment

MOMENTS: tuple[Moment, ...] = ("open", "answer", "before-dice", "after-dice")


class Use(Struct, frozen=True):
    """Playing a card or activating it: what that costs and needs, and when it can be done."""

    cost: Cost
    conditions: tuple[Condition, ...]
    moments: tuple[Moment, ...]
    """When its effects make sense, should the card's timing allow it then."""
    response: bool
    needs_foe: bool
    needs_contest: bool
    """Whether its subject must be in the attack or Threat under way."""
    narrowed: tuple[Situational, ...]
    """If all it does is modify its subject's attack or Threat: the modifiers. One must suit it."""
    price: tuple[int, int, int] | None
    """Its Glory, Peril and Movement, if they are fixed and are all that it costs."""
    is_conditional: bool


def full_cost(card: AdventureCard, cost: int | Cost) -> Cost:
    """A cost or an upkeep, with a bare number read as the card's usual currency."""
    if isinstance(cost, Cost):
        return cost
    return Cost(glory=cost) if isinstance(card, BoonCard | TreasureCard) else Cost(peril=cost)


def _immediate(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects and those within them, short of a Threat, whose branches have its own dice."""
    for effect in effects:
        yield effect
        if not isinstance(effect, Threat):
            for branch in branches(effect):
                yield from _immediate(branch)


def _moment_of(effect: Effect) -> Moment | None:
    if isinstance(effect, Reroll):
        return "after-dice"
    if isinstance(effect, Modifier) and effect.duration == "attack":
        return "after-dice" if isinstance(effect, Prevent) else "before-dice"
    return "answer" if isinstance(effect, Cancel) else None


def _fixed_price(cost: Cost) -> tuple[int, int, int] | None:
    match cost:
        case Cost(int(glory), int(peril), int(movement), treasures=0, charges=0, extra=None):
            return (glory, peril, movement)
    return None


def is_plain_peril(cost: Cost) -> bool:
    extra = cost.extra
    is_only_peril = cost.__replace__(peril=0, extra=None) == FREE
    return (
        is_only_peril
        and isinstance(cost.peril, int)
        and not (extra and (extra.glory or extra.movement))
    )


def _narrowed(effects: list[Effect]) -> tuple[Situational, ...]:
    found = tuple(e for e in effects if isinstance(e, Situational) and e.duration == "attack")
    is_all = len(found) == len(effects) and all(effect.target == "subject" for effect in found)
    return found if is_all else ()


def use_of(cost: Cost, abilities: Iterable[Ability], response: bool) -> Use:
    conditions = tuple(c for ability in abilities for c in ability.conditions)
    effects = [e for ability in abilities for e in _immediate(ability.effects)]
    tied = {_moment_of(effect) for effect in effects}
    # Where effects disagree the earliest wins: a prevention played early still lasts the attack.
    moments = tuple(moment for moment in MOMENTS if moment in tied)[:1] or MOMENTS[:3]
    aimed = [effect for effect in effects if isinstance(effect, Aimed)]
    counts = [c for c in (cost.glory, cost.peril, cost.movement) if isinstance(c, Count)]
    needs_foe = any(e.target == "foe" for e in aimed) or any(c.count == "foe-cost" for c in counts)
    needs_contest = any(e.target in ("subject", "foe") and _moment_of(e) for e in aimed)
    price, is_conditional = _fixed_price(cost), bool(conditions or needs_foe or needs_contest)
    moments = ("answer",) if response else moments
    needs = (needs_foe, needs_contest, _narrowed(effects))
    return Use(cost, conditions, moments, response, *needs, price, is_conditional)
