"""Starting attacks: a Hero's, and a Monster's."""

from functools import lru_cache

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import HeroCard, MonsterCard
from dungeoneer_core._model.pieces import Contest, Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import AttackResult, MonsterAttacks
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import NOBODY, SCORES, Fighter, Score
from dungeoneer_core.rules import attacks, dungeonlord, objective
from dungeoneer_core.rules import hero as hero_rules
from dungeoneer_core.rules._effects.sources import player_of
from dungeoneer_core.rules._effects.triggers import schedule, triggered
from dungeoneer_core.rules._play import contests, resources

_RESULT = AttackResult()
_FIGHTERS = (HeroCard, MonsterCard)


def check_hero_attack(table: Table, hero: Hero, target: Fighter) -> Violation | None:
    """Whether a Hero may attack another Hero or a Monster now.

    Implements: 3.4k, 3.4p, 3.4q, 3.4r, one-quest.
    """
    if table.quest_done and hero.seat == table.active:
        return Violation("3.4k one-quest", "quest-done", (table.name(hero.seat),))
    return hero_rules.check_attack(
        hero.movement,
        on_monster=isinstance(target, str),
        provoked=(target, hero.seat) in table.attacks,
        same_space=contests.stands_in(table, target, hero.cell),
        own_turn=hero.seat == table.active,
        has_attacked=contests.has_attacked(table, hero.seat),
        knocked_down=hero.knocked_down,
        strike_first=table.box.options.strike_first,
        who=table.box.names[hero.seat],
        target=table.name(target),
    )


def check_score(table: Table, who: Fighter, score: Score) -> Violation | None:
    """Implements: 4a."""
    return attacks.check_score(score, _circled(table, who), who=table.name(who))


def _attacks(table: Table, who: Fighter, target: Fighter) -> tuple[Action, ...]:
    return _by_score(table.name(who), table.name(target), _circled(table, who))


def _circled(table: Table, who: Fighter) -> tuple[Score, ...]:
    card = table.card_of(who)
    assert isinstance(card, _FIGHTERS)
    return card.circled


@lru_cache(maxsize=4096)
def _by_score(name: str, target: str, circled: tuple[Score, ...]) -> tuple[Action, ...]:
    allowed = [score for score in SCORES if not attacks.check_score(score, circled)]
    return tuple([Action("attack", name, target=target, score=score) for score in allowed])


def attack_options(table: Table, hero: Hero) -> list[Action]:
    """The attacks that a Hero may start."""
    options: list[Action] = []
    cell = hero.cell
    for other in table.heroes:
        if other.cell == cell and other is not hero:  # noqa: SIM102
            if not check_hero_attack(table, hero, other.seat):
                options += _attacks(table, hero.seat, other.seat)
    for attacker, defender in table.attacks:
        if defender == hero.seat and isinstance(attacker, str):  # noqa: SIM102
            if not check_hero_attack(table, hero, attacker):
                options += _attacks(table, hero.seat, attacker)
    return options


def _begin(table: Table, attacker: Fighter, defender: Fighter, action: Action, basis: str) -> None:
    """Implements: 4a, scores."""
    cell = table.cell_of(attacker)
    assert cell is not None
    assert action.score is not None
    table.attacks += ((attacker, defender),)
    table.emit(f"{basis} 4a", "attacks", action.player, action.target, action.score)
    contests.begin(table, Contest("attack", (attacker, defender), action.score, cell), _RESULT)
    schedule(table, triggered(table, "attacked", defender))


def hero_attacks(table: Table, seat: int, action: Action) -> None:
    """A Hero pays 1 Movement and attacks.

    Implements: 3.4p, 3.4q, 3.4r, quest-fight, strike-first.
    """
    target: Fighter = table.box.seats.get(action.target, action.target)
    if isinstance(target, str):
        basis = "3.4q quest-fight" if table.piece(target).origin == "quest" else "3.4q provoked"
    elif seat == table.active or (target, seat) in table.attacks:
        basis = "3.4r"
    else:
        basis = "3.4r strike-first"
    resources.lose(table, seat, "movement", 1, "3.4p")
    _begin(table, seat, target, action, f"3.4p one-attack {basis}")


def ask_monster(table: Table, step: MonsterAttacks) -> Question | None:
    """A Monster attacks if its Hero is still there, with a score that its player picks.

    Implements: 3.2d, 3.4g, 4a, encounter-course, monster-control.
    """
    if objective.is_defeated(table.life_of(step.label)):
        return None
    if dungeonlord.check_monster_attack(has_attacked=contests.has_attacked(table, step.label)):
        table.emit("3.2d monster-control", "no-attack", step.label)
    elif not contests.stands_in(table, step.seat, table.cell_of(step.label)):
        table.emit("3.2c encounter-course", "no-attack", step.label)
    elif options := _attacks(table, step.label, step.seat):
        return table.ask(step, player_of(table, table.piece(step.label)), options)
    return None


def monster_attacks(table: Table, step: MonsterAttacks, action: Action) -> None:
    """Implements: 3.2d, 3.4g, 7p, monster-control."""
    is_nobodys = table.piece(step.label).owner == NOBODY
    basis = f"{step.basis} monster-control" if is_nobodys else step.basis
    _begin(table, step.label, step.seat, action, basis)
