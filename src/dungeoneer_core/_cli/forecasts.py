"""The odds of a plan, as text and as JSON."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from msgspec import to_builtins

from dungeoneer_core._cli.common import pick
from dungeoneer_core._language.messages import Fact, fill
from dungeoneer_core._language.names import Language
from dungeoneer_core.analysis._outcomes import Odds, Outcome, outcome

_PHRASES = {
    "cell": ("at {0}", "en {0}"),
    "on_exit": ("on the {0:w} exit", "en la salida {0:w}"),
    "unhurt": ("unhurt", "sin Heridas"),
    "wounds_taken": ("takes {0:Wound|Wounds}", "recibe {0:Herida|Heridas}"),
    "wounds_dealt": ("deals {0:Wound|Wounds}", "causa {0:Herida|Heridas}"),
    "knocked_down": ("knocked down", "tumbado"),
    "quest_completed": ("completes a Quest", "completa una Misión"),
    "defeated": ("falls", "cae"),
    "won": ("wins the game", "gana la partida"),
    "life": ("Life {0}", "Vida {0}"),
    "glory": ("Glory {0}", "Gloria {0}"),
    "movement": ("Movement {0}", "Movimiento {0}"),
    "pending": ("What is pending", "Lo que está pendiente"),
    "stops": ("The plan stops short:", "El plan se interrumpe:"),
    "before": ('before "{0}": {1}', "antes de «{0}»: {1}"),
    "map": ("a Map card must be drawn first", "primero hay que robar una carta de Mapa"),
    "turn": ("the turn is over", "el turno ha terminado"),
    "assumed": ("Assumed: {0}.", "Se supone: {0}."),
}


class _Stop(NamedTuple):
    action: str
    clause: str | None
    message: str


def _say(lang: Language, key: str, *facts: Fact) -> str:
    return fill(_PHRASES[key], facts, lang)


def _percent(chance: Fraction, lang: Language) -> str:
    """Only what is certain shows as 100%, and only what is impossible as 0%."""
    shown = f"{float(chance):.1%}"
    if 0 < chance < 1:
        shown = {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown)
    return shown.replace(".", pick(lang, ".", ","))


def rows(chances: Iterable[tuple[Fraction, str]], lang: Language, indent: int = 2) -> list[str]:
    """Lines with a fraction, a percentage and what has that chance."""
    chances = list(chances)
    width = indent + max((len(str(chance)) for chance, _ in chances), default=0)
    return [f"{p!s:>{width}}  {_percent(p, lang):>6}  {what}" for p, what in chances]


def _told(end: Outcome, before: Outcome, lang: Language) -> str:
    say = partial(_say, lang)
    parts = [say("cell", end.cell)]
    if end.on_exit:
        parts.append(say("on_exit", end.on_exit))
    parts.append(say("wounds_taken", end.wounds_taken) if end.wounds_taken else say("unhurt"))
    for key in ("wounds_dealt", "knocked_down", "quest_completed", "defeated", "won"):
        if value := getattr(end, key):
            parts.append(say(key, value))
    if not end.defeated:
        if end.life != before.life - end.wounds_taken:
            parts.append(say("life", end.life))
        parts += [say("glory", end.glory), say("movement", end.movement)]
    return ", ".join(parts)


def _stops(plan: list[str], odds: Odds, lang: Language) -> dict[_Stop, Fraction]:
    """The chance of each reason for which an action of the plan is never taken."""
    chances: defaultdict[_Stop, Fraction] = defaultdict(Fraction)
    for branch in odds.branches:
        if branch.done < len(plan):
            why, game = branch.violation, branch.game
            cause = "map" if game.turn == odds.start.turn else "turn"
            message = game.describe(why, lang) if why else _say(lang, cause)
            chances[_Stop(plan[branch.done], why.clause if why else None, message)] += branch.chance
    return chances


def lines(plan: list[str], odds: Odds, lang: Language) -> Iterator[str]:
    """For people: the outcomes for each Hero to whom anything may happen."""
    game, say = odds.start, partial(_say, lang)
    yield "; ".join(plan) or say("pending")
    outcomes = {seat: odds.outcomes(seat) for seat in range(len(game.players))}
    before = {seat: outcome(game, game, seat) for seat in outcomes}
    affected = [seat for seat, ends in outcomes.items() if list(ends) != [before[seat]]]
    for seat in affected or [game.active]:
        yield f"  {game.players[seat]}:"
        ends = outcomes[seat].items()
        yield from rows(((p, _told(end, before[seat], lang)) for end, p in ends), lang, 4)
    stops = []
    for (action, clause, message), chance in _stops(plan, odds, lang).items():
        cause = f"{message.removesuffix('.')} ({clause})" if clause else message
        stops.append((chance, say("before", action, cause)))
    if stops:
        yield f"  {say('stops')}"
        yield from rows(stops, lang, 4)
    if odds.assumed:
        yield "  " + say("assumed", "; ".join(game.describe(a, lang) for a in odds.assumed))


def data(plan: list[str], odds: Odds, lang: Language) -> dict[str, object]:
    """For programs: the outcomes for every Hero."""
    game = odds.start
    return {
        "actions": plan,
        "outcomes": {
            name: [{"chance": str(p), **to_builtins(end)} for end, p in odds.outcomes(seat).items()]
            for seat, name in enumerate(game.players)
        },
        "stops": [
            {"chance": str(p), **stop._asdict()} for stop, p in _stops(plan, odds, lang).items()
        ],
        "assumed": [game.describe(action, lang) for action in odds.assumed],
    }
