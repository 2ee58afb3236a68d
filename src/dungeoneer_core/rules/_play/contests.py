"""What attacks and Threats share: the chances to act, and the dice."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Contest
from dungeoneer_core._model.steps import CloseContest, Dice, Roll, Step
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import CHANCE, Cell, Fighter, Score
from dungeoneer_core.rules import attacks, objective, threats, turn
from dungeoneer_core.rules._effects.conditions import loser
from dungeoneer_core.rules._effects.modifiers import citing_global_quest, modifier_of, printed_score
from dungeoneer_core.rules._play import windows, zones
from dungeoneer_core.rules._play.judging import judge_afterwards

_DICE, _CLOSE, _ROLLS = Dice(), CloseContest(), (Roll(0), Roll(1))


def has_attacked(table: Table, who: Fighter) -> bool:
    """Whether a Hero or Monster has started an attack in this turn."""
    return who in dict(table.attacks)


def caught(table: Table, cell: Cell) -> list[int]:
    """The Heroes in a space, from the active one on.

    Implements: 5b, 3.4i.
    """
    seats = threats.caught(cell, [None if hero.out else hero.cell for hero in table.heroes])
    return [seat for seat in turn.turn_order(table.active, len(table.heroes)) if seat in seats]


def begin(table: Table, contest: Contest, result: Step) -> None:
    """Modifiers may be played, then the dice are due.

    Implements: 3.4m, after-dice.
    """
    judge_afterwards(table)
    table.contests += (contest,)
    table.then_each(windows.for_everybody(table, "before-dice"), _DICE, result, _CLOSE)


def begin_threat(
    table: Table, who: Fighter, score: Score, rating: int, card: str, result: Step
) -> None:
    """Someone faces the Threat of a card; `result` deals with how it went.

    Implements: 5a, 5c.
    """
    cell = table.cell_of(who)
    assert cell is not None
    table.emit("5c", "threatened", table.name(who), score, rating)
    begin(table, Contest("threat", (who,), score, cell, rating, card), result)


def stands_in(table: Table, who: Fighter, cell: Cell | None) -> bool:
    """Whether a Hero or Monster is in that space, with Life left.

    Implements: 4b, called-off.
    """
    if isinstance(who, int):
        hero = table.heroes[who]
        return hero.cell == cell and not objective.is_defeated(hero.life)
    return table.cell_of(who) == cell and not objective.is_defeated(table.life_of(who))


def _goes_on(table: Table, contest: Contest) -> bool:
    # The first and the last are the same for a Threat.
    sides, cell = contest.sides, contest.cell
    return stands_in(table, sides[0], cell) and stands_in(table, sides[-1], cell)


def fix_scores(table: Table, _: Dice) -> None:
    """Both sides use the same score. After the dice come only rerolls and preventions.

    Implements: 4b, 5c, scores, after-dice.
    """
    contest = table.contests[-1]
    if not _goes_on(table, contest):
        return
    scores: tuple[int, ...] = ()
    for who in contest.sides:
        printed = printed_score(table, who, contest.score)
        score = attacks.modified(printed, modifier_of(table, who, contest.score))
        scores += (score,)
        if printed is None:
            table.emit("4b no-score lowest-score", "lacks-score", table.name(who), contest.score)
        elif printed != score:
            basis = "4b stacking" if score else "4b stacking lowest-score"
            basis = citing_global_quest(table, who, contest.score, basis)
            table.emit(basis, "modified", table.name(who), contest.score, score, printed)
    table.contests = (
        *table.contests[:-1],
        contest.__replace__(scores=scores, dice=(0,) * len(scores)),
    )
    table.then_each(*_ROLLS[: len(scores)], windows.for_everybody(table, "after-dice"))


def ask_roll(table: Table, step: Roll) -> Question:
    """A die is due."""
    return table.ask(step, CHANCE, table.box.rolls[table.name(table.contests[-1].sides[step.side])])


def rolled(table: Table, step: Roll, action: Action) -> None:
    """Implements: 4b, 5c."""
    contest, die = table.contests[-1], action.amount
    dice = list(contest.dice)
    dice[step.side] = die
    table.contests = (*table.contests[:-1], contest.__replace__(dice=tuple(dice)))
    score = contest.scores[step.side]
    basis = "4b scores" if contest.kind == "attack" else "5c"
    table.emit(basis, "rolls", action.player, die, contest.score, score, die + score)


def is_decided(table: Table) -> bool:
    """Whether the innermost contest has a result, which is reported for a Threat.

    Implements: 4b, 5c, called-off, threat-tie.
    """
    contest = table.contests[-1]
    if not contest.dice or not _goes_on(table, contest):
        table.emit("4b called-off", "called-off")
        return False
    if contest.kind == "threat":
        total = contest.scores[0] + contest.dice[0]
        kind = "passes-threat" if loser(contest) is None else "fails-threat"
        basis = "5c threat-tie" if total == contest.rating else "5c"
        table.emit(basis, kind, table.name(contest.sides[0]), total, contest.rating)
    return True


def close(table: Table, _: CloseContest) -> None:
    """What lasted for this attack or Threat ends with it."""
    if table.lasting:
        depth = len(table.contests)
        for held in table.lasting:
            if held.depth == depth:
                zones.lapse(table, held)
        table.lasting = tuple([held for held in table.lasting if held.depth != depth])
    table.contests = table.contests[:-1]
