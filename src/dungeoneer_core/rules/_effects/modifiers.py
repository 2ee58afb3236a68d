"""The modifiers in force on a Hero or Monster, and the scores and limits that result."""

from dungeoneer_core._model.cards import Ability, HeroCard
from dungeoneer_core._model.effects import (
    AnyModifier,
    ChangeScore,
    Immunity,
    PassWalls,
    RaiseLimit,
    Situational,
)
from dungeoneer_core._model.pieces import Lasting, Source
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.words import Fighter, Score
from dungeoneer_core.rules import attacks, discard, setup
from dungeoneer_core.rules._effects.conditions import all_hold, amount_of, contest_of, role_in
from dungeoneer_core.rules._effects.sources import bearer, foe_of, source_for, source_of
from dungeoneer_core.rules._effects.targets import targets

UNLIMITED = 10**6
"""The amount of a modifier that states none, such as a prevention of every Wound."""

_ROLES = {
    "attacking": ("attacking",),
    "defending": ("defending",),
    "attacks": ("attacking", "defending"),
    "threats": ("in-threat",),
}


def lasting(table: Table, effect: AnyModifier, who: Fighter, source: Source) -> Lasting:
    """A modifier on someone, with its amount counted now."""
    amount = getattr(effect, "amount", None)
    counted = UNLIMITED if amount is None else amount_of(table, amount, source)
    depth = len(table.contests) if effect.duration == "attack" else 0
    return Lasting(effect, who, counted, source.card, source.label, source.player, depth)


def modifiers(table: Table, who: Fighter, kind: type[AnyModifier]) -> list[Lasting]:
    """The modifiers of one kind on someone: continuous ones, then those with a duration.

    Implements: 2f, 7a, 7d, card-beats-rule.
    """
    found: list[Lasting] = []
    by_card = table.box.cards.continuous[kind]
    if by_card:
        seat = who if isinstance(who, int) else table.active
        for piece in table.pieces:
            if piece.card in by_card and (subject := bearer(table, piece, seat)) is not None:
                for ability, effect in by_card[piece.card]:
                    if subject == who or effect.target != "subject":
                        source = source_of(table, piece, subject)
                        found += _continuous(table, ability, effect, who, source)
        cell = table.cell_of(who)
        space = table.space(cell).name if cell else ""
        for ability, effect in by_card.get(space, ()):
            if isinstance(who, str) == (effect.target == "monsters-here"):
                source = source_for(table, space, "", seat, who)
                found += _continuous(table, ability, effect, who, source)
    for held in table.lasting:
        if held.who == who and isinstance(held.effect, kind):  # noqa: SIM102
            if held.depth in (0, len(table.contests)):
                found.append(held)
    return found


def _continuous(
    table: Table, ability: Ability, effect: AnyModifier, who: Fighter, source: Source
) -> list[Lasting]:
    if all_hold(table, ability.conditions, source) and who in targets(table, effect, source):
        return [lasting(table, effect, who, source)]
    return []


def in_force(
    table: Table, who: Fighter, kind: type[AnyModifier], score: Score | None = None, card: str = ""
) -> list[Lasting]:
    """The modifiers that suit what is being rolled or, outside a roll, `score` or `card`."""
    found = modifiers(table, who, kind)
    return found and [held for held in found if _suits(table, held, score, card)]


def _suits(table: Table, held: Lasting, score: Score | None, card: str) -> bool:
    effect = held.effect
    assert isinstance(effect, Situational)
    contest = contest_of(table, held.who)
    if contest is None:
        if score:  # The score is being read, not rolled.
            return effect.score == score and not (effect.only or effect.against)
        cause = table.box.cards.all[card]
        return not (effect.score or effect.only) and cause.has(effect.against)
    foe = foe_of(table, held.who) if contest.kind == "attack" else None
    cause = table.box.cards.all[contest.card] if foe is None else table.card_of(foe)
    return (
        effect.score in (None, contest.score)
        and (effect.only is None or role_in(contest, held.who) in _ROLES[effect.only])
        and cause.has(effect.against)
    )


def total(table: Table, found: list[Lasting]) -> int:
    """What modifiers come to.

    Implements: 4b, stacking.
    """
    by_card: dict[tuple[str, str], list[int]] = {}
    for held in found:
        by_card.setdefault((held.card, held.label), []).append(held.amount)
    return sum(
        attacks.card_modifier(amounts, stacks=table.box.cards.all[card].stacks)
        for (card, _), amounts in by_card.items()
    )


def printed_score(table: Table, who: Fighter, score: Score) -> int | None:
    """A score as the card shows it, at the Hero's level.

    Implements: 2a, hero-card, levels.
    """
    printed: int | tuple[int, ...] | None = getattr(table.card_of(who), score)
    if isinstance(printed, tuple):
        return printed[setup.level(table.heroes[int(who)].completed) - 1]
    return printed


def score_of(table: Table, who: Fighter, score: Score) -> int:
    """A score with all its modifiers.

    Implements: 4b, 5c, lowest-score.
    """
    found = in_force(table, who, ChangeScore, score)
    return attacks.modified(printed_score(table, who, score), total(table, found) if found else 0)


def is_immune(table: Table, who: Fighter, to: str) -> bool:
    """Whether a card shields someone from that."""
    found = modifiers(table, who, Immunity)
    return bool(found) and any(getattr(held.effect, "to", None) == to for held in found)


def passes_walls(table: Table, seat: int) -> bool:
    """Whether a card lets a Hero through walls."""
    return bool(modifiers(table, seat, PassWalls))


def limit_of(table: Table, seat: int, limit: str) -> int:
    """A Hero's limit of "boons" or "treasures", or the size of their "hand".

    Implements: 7b, hero-card.
    """
    card: HeroCard = table.box.cards.heroes[table.heroes[seat].card]
    printed: int = discard.HAND_SIZE if limit == "hand" else getattr(card, limit)
    found = modifiers(table, seat, RaiseLimit)
    if not found:
        return printed
    return printed + total(table, [held for held in found if raises(held.effect, limit)])


def raises(effect: AnyModifier, limit: str) -> bool:
    """Whether a modifier raises that limit."""
    return isinstance(effect, RaiseLimit) and effect.limit == limit
