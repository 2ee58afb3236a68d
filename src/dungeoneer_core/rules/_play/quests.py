"""Quests: attempting them step by step, completing them, and their changing hands."""

from collections.abc import Iterable

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import Cost, QuestStep
from dungeoneer_core._model.pieces import Hero, Piece, Source
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import (
    AdvanceQuest,
    Aim,
    DrawQuest,
    FaceQuest,
    MonsterAttacks,
    PayForQuest,
    Perform,
    QuestResult,
)
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import NOBODY
from dungeoneer_core.rules import dungeonlord, objective, setup
from dungeoneer_core.rules import hero as hero_rules
from dungeoneer_core.rules._effects.conditions import all_hold, loser
from dungeoneer_core.rules._effects.picks import choices
from dungeoneer_core.rules._effects.sources import source_for
from dungeoneer_core.rules._play import contests, costs, decks, judging, resources, zones


def is_open_to(quest: Piece, seat: int) -> bool:
    """Whether a piece is a Hero's own Quest or the Global one.

    Implements: 2c, 2e.
    """
    return quest.zone == "quest" and quest.holder in (seat, NOBODY)


def _next_step(table: Table, quest: Piece) -> QuestStep:
    """Implements: 2e, global-progress."""
    return table.box.cards.quests[quest.card].steps[quest.progress.count(table.active)]


def _source(table: Table, quest: Piece) -> Source:
    return source_for(table, quest.card, quest.label, table.active, table.active)


def _monster_of(table: Table, quest: Piece) -> Piece | None:
    return next((p for p in table.pieces if p.host == quest.label and p.origin == "quest"), None)


def _affordable(table: Table, hero: Hero, quest: Piece) -> dict[str, Cost]:
    """The ways to pay that the Hero has, by their number on the card."""
    source = _source(table, quest)
    return {
        str(number): cost
        for number, cost in enumerate(_next_step(table, quest).pay, 1)
        if not costs.check_cost(table, hero, NOBODY, cost, source)
    }


def check_attempt(table: Table, hero: Hero, quest: Piece) -> Violation | None:
    """Whether the active Hero meets the requirements of a Quest's next step, and can afford to try.

    Implements: 3.4e, 3.4f, 3.4g, first-attempt.
    """
    step, who = _next_step(table, quest), table.box.names[hero.seat]
    space = table.space(hero.cell)
    if not space.has(step.space):
        return Violation("3.4e", "wrong-space", (quest.label, step.space, who, space.name))
    if not all_hold(table, step.conditions, _source(table, quest)):
        return Violation("3.4e", "conditions-unmet", (quest.label,))
    if step.slay and (monster := _monster_of(table, quest)):
        has_attacked = contests.has_attacked(table, monster.label)
        if violation := dungeonlord.check_monster_attack(
            has_attacked=has_attacked, of_quest=True, who=monster.label
        ):
            return violation
    cost = hero_rules.attempt_cost(attempted=table.attempted)
    if violation := hero_rules.check_movement(
        cost, hero.movement, knocked_down=hero.knocked_down, clause="3.4f first-attempt", who=who
    ):
        return violation
    if step.pay and not _affordable(table, hero.__replace__(movement=hero.movement - cost), quest):
        return Violation("3.4e", "quest-too-dear", (who, quest.label))
    return None


def attempt_options(table: Table, hero: Hero, quests: Iterable[Piece]) -> list[Action]:
    """The attempts that the active Hero may make, at their own Quests and the Global one."""
    options, here = [], table.box.cards.quests_at[table.space(hero.cell).name]
    for quest in quests:
        is_here = quest.card in here and quest.progress.count(hero.seat) in here[quest.card]
        if is_here and not check_attempt(table, hero, quest):
            options.append(Action("attempt", table.box.names[hero.seat], quest.label))
    return options


def attempt(table: Table, quest: Piece) -> None:
    """Implements: 3.4e, 3.4f, first-attempt."""
    basis = "3.4e 3.4f first-attempt" + (" 2e" if quest.holder == NOBODY else "")
    table.emit(basis, "attempts", table.name(table.active), quest.label)
    cost = hero_rules.attempt_cost(attempted=table.attempted)
    resources.lose(table, table.active, "movement", cost, "3.4f first-attempt")
    table.attempted = True
    table.then_each(PayForQuest(quest.label), FaceQuest(quest.label))


def ask_payment(table: Table, step: PayForQuest) -> Question | None:
    """Where the Hero could pay in several ways, the player picks one.

    Implements: 3.4e.
    """
    ways = _affordable(table, table.heroes[table.active], table.piece(step.label))
    options = choices(table, table.active, ways)
    if len(options) > 1:
        return table.ask(step, table.active, options)
    if options:
        pay_for_quest(table, step, options[0])
    return None


def pay_for_quest(table: Table, step: PayForQuest, action: Action) -> None:
    """Implements: 3.4e."""
    quest = table.piece(step.label)
    cost = _next_step(table, quest).pay[int(action.target) - 1]
    costs.pay(table, table.active, NOBODY, cost, _source(table, quest), "3.4e")


def face_quest(table: Table, pending: FaceQuest) -> None:
    """The step's Monster attacks first, or its Threat is rolled, or it is simply done.

    Implements: 3.4g, 3.4h, 3.4i, quest-fight, quest-monster.
    """
    quest, hero = table.piece(pending.label), table.heroes[table.active]
    step = _next_step(table, quest)
    if step.slay:
        monster = _monster_of(table, quest)
        if monster is None:
            label = table.new_label(step.slay)
            monster = Piece(label, step.slay, "lair", host=quest.label, origin="quest")
            table.add(monster)
        table.change(monster.__replace__(zone="space", cell=hero.cell))
        basis = "3.4h quest-monster" + (" global-progress" if quest.holder == NOBODY else "")
        table.emit(basis, "roused", monster.label, table.life_of(monster.label))
        table.then(MonsterAttacks(monster.label, hero.seat, "3.4g"))
    elif step.threat:
        score, rating = step.threat.score, step.threat.rating
        contests.begin_threat(table, hero.seat, score, rating, quest.card, QuestResult(quest.label))
    else:
        table.then(AdvanceQuest(quest.label))


def quest_result(table: Table, step: QuestResult) -> None:
    """A failure befalls every Hero in the space.

    Implements: 3.4i.
    """
    quest = table.piece(step.label)
    if not contests.is_decided(table) or not is_open_to(quest, table.active):
        return
    contest, threat = table.contests[-1], _next_step(table, quest).threat
    if loser(contest) is None:
        table.then(AdvanceQuest(quest.label))
        return
    steps = []
    for seat in contests.caught(table, contest.cell):
        table.emit("3.4i", "caught", quest.label, table.name(seat))
        source = source_for(table, quest.card, quest.label, seat, seat)
        steps += [Aim(effect, source) for effect in (threat.failure if threat else ())]
    table.then_each(*steps)


def advance_quest(table: Table, step: AdvanceQuest) -> None:
    """A step is done. A Global Escort becomes the Hero's own as they start it.

    Implements: 2g, global-progress.
    """
    quest, seat = table.piece(step.label), table.active
    card, done = table.box.cards.quests[quest.card], quest.progress.count(seat) + 1
    if done == len(card.steps):
        complete(table, quest)
        return
    quest = quest.__replace__(progress=tuple(sorted((*quest.progress, seat))))
    table.change(quest)
    basis = "3.4e global-progress" if quest.holder == NOBODY else "3.4e"
    table.emit(basis, "advances", table.name(seat), quest.label, done, len(card.steps))
    if quest.holder == NOBODY and setup.becomes_personal(card.type):
        hand_over(table, quest, seat, "2g")
        table.then(DrawQuest(NOBODY, "2g"))


def hand_over(table: Table, quest: Piece, seat: int, basis: str) -> None:
    """A Quest changes hands as it stands.

    Implements: 2g, 3.4s, quest-hands.
    """
    table.change(quest.__replace__(holder=seat, progress=(seat,) * len(quest.progress)))
    table.emit(basis, "takes-quest", table.name(seat), quest.label)


def put_away(table: Table, quest: Piece) -> None:
    """A Quest goes to the bottom of its deck.

    Implements: 3.4j, aftermath.
    """
    table.quest_deck = decks.under(table.quest_deck, quest.card)
    zones.remove(table, quest)


def complete(table: Table, quest: Piece) -> None:
    """The active Hero gains a level and the reward, and only a Global Quest is replaced.

    Implements: 1a, 3.4j, 3.4k, levels, one-quest.
    """
    hero = table.heroes[table.active]
    source = _source(table, quest).__replace__(tokens=quest.tokens)
    table.update(hero.__replace__(completed=hero.completed + 1))
    table.quest_done = True
    level = setup.level(hero.completed + 1)
    table.emit("3.4j levels", "completes", table.name(hero.seat), quest.label, level)
    put_away(table, quest)
    if hero.completed + 1 >= objective.QUESTS_TO_WIN:
        judging.judge_afterwards(table)
        return
    if quest.holder == NOBODY:
        table.then(DrawQuest(NOBODY, "3.4j"))
    table.then(Perform(table.box.cards.quests[quest.card].reward, source))
