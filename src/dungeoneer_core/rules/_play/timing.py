"""Refusals that are only about when: too early, too late, or something else comes first."""

from dungeoneer_core._model import steps
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import Phase
from dungeoneer_core.rules import turn

_MENUS = (steps.DungeonlordPhase, steps.HeroPhase)

# For each step that asks: the clause that makes it due, and the name of what is due.
_DUE: dict[type, tuple[str, str]] = {
    steps.DealHero: ("2a", "hero"),
    steps.Upkeep: ("3.1b", "upkeep"),
    steps.DungeonlordPhase: ("3a", "phase"),
    steps.Retire: ("4e", "retire"),
    steps.MakeRoom: ("4f", "pack-room"),
    steps.DrawMap: ("3.3a", "map-card"),
    steps.PlaceMap: ("3.3a", "placement"),
    steps.HeroPhase: ("3a", "phase"),
    steps.PayForQuest: ("3.4e", "payment"),
    steps.SaveMovement: ("3.5a", "saving"),
    steps.MustDiscard: ("3.5c", "discard"),
    steps.GiveUpTreasure: ("3.4a other-costs", "payment"),
    steps.Fit: ("7l", "fit"),
    steps.OfferEscort: ("3.4s", "escort"),
    steps.AssignPeril: ("4h assigner", "peril"),
    steps.Fire: ("7a", "choice"),
    steps.Aim: ("7a", "choice"),
    steps.Apply: ("7a", "choice"),
}

# For each verb that only ever answers a step: its clause, and the steps that lead to it.
_ANSWERS: dict[str, tuple[str, tuple[type, ...]]] = {
    "roll": ("4b 5c", ()),
    "reveal": ("2e", (steps.DrawQuest,)),
    "keep": ("3.1b", (steps.Upkeep,)),
    "return": ("4e", (steps.Upkeep, steps.Retire)),
    "pack": ("4e", (steps.Retire,)),
    "discard": (
        "3.5c",
        (
            steps.MustDiscard,
            steps.Retire,
            steps.MakeRoom,
            steps.Fit,
            steps.GiveUpTreasure,
            steps.Apply,
        ),
    ),
    "place": ("3.3a", (steps.DrawMap,)),
    "take-over": ("3.4s quest-hands", (steps.AttackResult, steps.OfferEscort)),
    "assign": ("4h effect-wounds", (steps.AttackResult, steps.AssignPeril)),
    "save": ("3.5a", (steps.SaveMovement,)),
    "store": ("7l", (steps.Fit,)),
    "unstore": ("7l", (steps.Fit,)),
    "choose": ("7a conditions", (steps.Aim, steps.Apply, steps.PayForQuest, steps.Answerable)),
}

_NOT_DUE = {
    "assign": "no-peril-due",
    "choose": "no-choice-due",
    "discard": "no-discard-due",
    "keep": "no-upkeep-due",
    "place": "no-placement-due",
    "reveal": "no-global-quest-due",
    "roll": "no-roll-due",
    "store": "no-redistribution",
    "take-over": "no-take-over-due",
    "unstore": "no-redistribution",
}
_UNTIMELY = frozenset(
    (
        *_NOT_DUE.values(),
        *(
            "not-own-turn",
            "wrong-phase",
            "not-due",
            "no-draw-due",
            "no-attack-due",
            "no-attack-now",
        ),
        *("not-now", "answer-too-early", "answer-too-late", "answer-must-wait"),
        *("attack-unanswerable", "threat-unanswerable", "within-limits"),
    )
)
_UNTIMELY_FAMILIES = ("only-", "wait-", "exit-", "no-peril-")


def is_untimely(violation: Violation) -> bool:
    """Whether it says only that this is not the turn, phase or moment for the action."""
    return violation.kind in _UNTIMELY or violation.kind.startswith(_UNTIMELY_FAMILIES)


def is_pending(violation: Violation) -> bool:
    """Whether it says only that something else is due first."""
    return violation.kind.startswith("due-")


def also(violation: Violation, basis: str) -> Violation:
    """The same refusal, citing further clauses or rulings that bear on it."""
    words = dict.fromkeys(f"{violation.basis} {basis}".split())
    return violation.__replace__(basis=" ".join(words))


def is_coming(table: Table, *kinds: type) -> bool:
    """Whether a step of one of these kinds is pending."""
    return any(isinstance(step, kinds) for step in table.stack)


def moment_of(table: Table) -> steps.Moment | None:
    """The moment for special actions that the game is at, if it is at one.

    Implements: 3.4m, moments.
    """
    step = table.stack[-1]
    if isinstance(step, steps.Window):
        return step.moment
    return "open" if isinstance(step, _MENUS) else None


def check_phase(table: Table, hero: Hero, needed: Phase) -> Violation | None:
    """Whether it is that phase of the Hero's own turn.

    Implements: 3a, 3.4k, one-quest.
    """
    who, own_turn = table.box.names[hero.seat], hero.seat == table.active
    if own_turn and needed == "hero" and table.quest_done:
        return Violation("3.4k one-quest", "quest-done", (who,))
    return turn.check_phase(needed, table.phase, own_turn=own_turn, who=who)


def not_due(table: Table, action: Action) -> Violation | None:
    """An answer to a question that is neither being asked nor on its way."""
    if action.verb not in _ANSWERS:
        return None
    basis, leads = _ANSWERS[action.verb]
    if is_coming(table, *leads):
        return None
    return Violation(basis, _NOT_DUE.get(action.verb, "not-due"))


def out_of_turn(table: Table, action: Action) -> Violation | None:
    """A special action that is sound, but comes while the active player is still choosing.

    Implements: 3.4m, moments, priority.
    """
    active = table.box.names[table.active]
    is_others = action.player != active and action.player in table.box.seats
    is_special = action.verb in ("play", "activate", "attack")
    if is_others and is_special and isinstance(table.stack[-1], _MENUS):
        return Violation("3.4m moments priority", "due-active-player", (active,))
    return None


def due_first(table: Table, question: Question) -> Violation:
    """What the game is waiting for. Who is being offered a special action is not told.

    Implements: 3a, 3.4m, priority, open-cards.
    """
    step, who = table.stack[-1], question.options[0].player
    if isinstance(step, steps.Window):
        return Violation("3.4m priority open-cards", "due-window")
    if isinstance(step, steps.Roll):
        return Violation("4b" if table.contests[-1].kind == "attack" else "5c", "due-roll", (who,))
    if isinstance(step, steps.MonsterAttacks):
        return Violation(step.basis, "due-attack", (who,))
    if isinstance(step, steps.DrawCards):
        return Violation(step.basis, "due-draw", (who,))
    if isinstance(step, steps.DrawQuest):
        if not who:
            return Violation(step.basis, "due-global-quest")
        return Violation(step.basis, "due-quest", (who,))
    basis, what = _DUE[type(step)]
    if table.phase == "setup" and basis == "3.3a":
        basis = "2h passages"
    elif isinstance(step, steps.DungeonlordPhase) and table.declared:
        basis, what = "3.2c", "declaration"
    elif isinstance(step, steps.Fit) and not step.redistribute:
        basis = "7b over-limit"
    return Violation(basis, f"due-{what}", (who,))


def must_wait(table: Table, question: Question, violation: Violation) -> Violation:
    """A card that has no moment now is told what is going on. After the dice it has been.

    Implements: 3.4m, moments.
    """
    if moment_of(table):
        return also(violation, "after-dice")
    due = due_first(table, question)
    kind = due.kind.replace("due-", "wait-")
    return Violation(f"{violation.basis} {due.clause}", kind, (*violation.facts, *due.facts))
