"""Splitting a typed line into the parts of the notation. It knows names, but not the table."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from dungeoneer_core._language.names import LANGUAGES, Language, fold, nearest
from dungeoneer_core._language.notation import PARTS, SENTENCES, SYNONYMS, WORDS, Part
from dungeoneer_core._model.box import Box
from dungeoneer_core._model.errors import Problem, Unreadable
from dungeoneer_core._model.words import SCORES, SIDES

Words: TypeAlias = tuple[str, ...]

CELL = re.compile(r"\(? ?(-?[0-9]{1,6}) ?, ?(-?[0-9]{1,6}) ?\)?")
_COPY = re.compile(r"#[0-9]{1,4}")
_NUMBER = re.compile(r"[0-9]{1,6}")

# These two bound the search for what a mistyped line meant.
_UNKNOWN_SLOTS = 3
_UNKNOWN_WORDS = 8

_NOUNS = {
    "player": ("player", "un jugador"),
    "fighter": ("player or Monster", "un jugador ni un Monstruo"),
    "card": ("card", "una carta"),
    "choice": ("player, card, cell, side or number", "un jugador, carta, casilla, lado ni número"),
    "score": ("score", "una puntuación"),
    "side": ("side", "un lado"),
    "place": ("place for a card", "un lugar para una carta"),
    "cell": ("cell, such as 1,-2", "una casilla, como 1,-2"),
    "amount": ("number", "un número"),
}


class Reading(NamedTuple):
    """A verb, and what fills each slot that the line has. A label keeps its " #1"."""

    verb: str
    slots: dict[str, str]


class _Run(NamedTuple):
    before: Words
    field: str
    after: Words
    kind: str


class _Filled(NamedTuple):
    run: _Run
    words: Words
    value: str | None


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """The words of a line or a name, spelled one way."""
    spaced = CELL.sub(r" \1,\2 ", fold(text)).replace("#", " #")
    return tuple(filter(None, (word.rstrip(".") for word in spaced.split())))


def _run(verb: str, part: Part) -> _Run:
    kind = {"host": "card", "payer": "player", "target": "fighter"}.get(part.field, part.field)
    if part.field == "player" and verb in ("roll", "attack"):
        kind = "fighter"
    elif part.field == "target" and verb == "choose":
        kind = "choice"
    elif part.field in ("", "turned", "spend"):
        kind = ""
    return _Run(words_of(part.before), part.field, words_of(part.after), kind)


_FORMS = [
    (
        lang,
        verb,
        tuple(_run(verb, part) for part in parts if not part.optional),
        tuple(_run(verb, part) for part in parts if part.optional),
    )
    for lang in LANGUAGES
    for verb, parts in PARTS[lang].items()
]


class Names:
    """What can fill each kind of slot in one game, read in one language first."""

    def __init__(self, box: Box, lang: Language) -> None:
        english = {card.name: card.name for card in box.cards.all.values()}
        spanish = {card.es: card.name for card in box.cards.all.values() if card.es}
        cards = spanish | english if lang == "en" else english | spanish
        players = {name: name for name in box.names}
        monsters = {typed: name for typed, name in cards.items() if name in box.cards.monsters}
        sides: dict[str, str] = {typed: side for side in SIDES for typed in WORDS[side]}
        places = {typed: key for key in ("pack", "inventory", "map") for typed in WORDS[key]}
        self.spellings: dict[str, dict[str, str]] = {
            "player": players,
            "fighter": monsters | players,
            "card": cards,
            "choice": sides | cards | players,
            "score": {typed: score for score in SCORES for typed in WORDS[score]},
            "side": sides,
            "place": places | {"hand": "hand", "la mano": "hand"},
        }
        self._cards = box.cards.all
        self._known = {
            kind: {words_of(typed): value for typed, value in known.items()}
            for kind, known in self.spellings.items()
        }

    def value(self, kind: str, words: Words) -> str | None:
        """What these words mean in such a slot, if anything."""
        known = self._known.get(kind, {})
        if words in known:
            return known[words]
        if _COPY.fullmatch(words[-1]) and known.get(words[:-1]) in self._cards:
            return f"{known[words[:-1]]} #{int(words[-1][1:])}"
        if len(words) == 1 and kind in ("amount", "choice") and _NUMBER.fullmatch(words[0]):
            return str(int(words[0]))
        if len(words) == 1 and kind in ("cell", "choice") and (cell := CELL.fullmatch(words[0])):
            return f"{int(cell[1])},{int(cell[2])}"
        return None


_names = lru_cache(maxsize=32)(Names)


def _fill(
    words: Words, fixed: tuple[_Run, ...], optional: tuple[_Run, ...], names: Names, unknown: int
) -> Iterator[tuple[_Filled, ...]]:
    """Every way of reading the words as these parts, with at most so many slots unknown."""
    if not words and not fixed:
        yield ()
    for run in fixed[:1] or optional:
        if words[: len(run.before)] != run.before:
            continue
        rest, left = words[len(run.before) :], tuple(o for o in optional if o is not run)
        following = {later.before[0] for later in fixed[1:2] or left}
        # The longest first, since a name may hold one of the notation's own words.
        for size in range(len(rest), 0, -1) if run.kind else (0,):
            tail = rest[size + len(run.after) :]
            if rest[size : size + len(run.after)] != run.after:
                continue
            if tail[0] not in following if tail else len(fixed) > 1:
                continue
            value = names.value(run.kind, rest[:size]) if run.kind else ""
            if value is not None or (unknown and size <= _UNKNOWN_WORDS):
                for more in _fill(tail, fixed[1:], left, names, unknown - (value is None)):
                    yield (_Filled(run, rest[:size], value), *more)


def _splits(words: Words, box: Box, unknown: int) -> list[tuple[str, tuple[_Filled, ...]]]:
    present = set(words)
    return [
        (verb, filled)
        for lang, verb, fixed, optional in _FORMS
        if all(present.issuperset(run.before) for run in fixed)
        for filled in _fill(words, fixed, optional, _names(box, lang), unknown)
    ]


def _reworded(words: Words) -> Words:
    line = f" {' '.join(words)} "
    for typed, meant in SYNONYMS.items():
        line = line.replace(f" {typed} ", f" {meant} ", 1)
    return tuple(line.split())


@lru_cache(maxsize=4096)
def readings(text: str, box: Box) -> tuple[Reading, ...]:
    """The ways to read a line: nearly always one. Raises `Unreadable` if there is none."""
    words = words_of(text)
    if found := _splits(words, box, 0) or _splits(_reworded(words), box, 0):
        return tuple(
            Reading(verb, {slot.run.field: slot.value or "" for slot in filled})
            for verb, filled in found
        )
    guesses = [
        [slot for slot in filled if slot.value is None]
        for _, filled in _splits(words, box, _UNKNOWN_SLOTS)
    ]
    if not guesses:
        raise Unreadable(_no_such_action(text, words))
    best = min(guesses, key=lambda slots: sum(len(slot.words) for slot in slots))
    raise Unreadable(*(_unknown_slot(slot, text, _names(box, "en")) for slot in best))


def _as_typed(words: Words, text: str) -> str:
    """The folded words as the line spells them, where that can be told."""
    spellings = {fold(word).rstrip("."): word.rstrip(".") for word in text.split()}
    return " ".join(spellings.get(word, word) for word in words)


def _unknown_slot(slot: _Filled, text: str, names: Names) -> Problem:
    typed, (en, es) = _as_typed(slot.words, text), _NOUNS[slot.run.kind]
    en, es = f'"{typed}" is not a {en}.', f"«{typed}» no es {es}."
    known = names.spellings.get(slot.run.kind, {})
    if meant := nearest(typed, known):
        return Problem(f'{en} Did you mean "{meant}"?', f"{es} ¿Querías decir «{meant}»?")
    if slot.run.kind in ("player", "score", "side"):
        all_en = dict.fromkeys(WORDS.get(key, (key, key))[0] for key in known.values())
        all_es = dict.fromkeys(WORDS.get(key, (key, key))[1] for key in known.values())
        return Problem(f"{en} There are: {', '.join(all_en)}.", f"{es} Hay: {', '.join(all_es)}.")
    return Problem(en, es)


def _no_such_action(text: str, words: Words) -> Problem:
    """The line fits no sentence: show the one whose verb it comes closest to."""
    from difflib import SequenceMatcher  # Only a mistake pays for the import.

    def likeness(fixed: tuple[_Run, ...]) -> tuple[float, int]:
        own = [word for run in fixed for word in run.before]
        key = "global" if "global" in own else own[0]
        ratios = (SequenceMatcher(None, key, word[:20]).ratio() for word in words[:20])
        return max(ratios, default=0), sum(word in words for word in own)

    lang, verb, fixed, _ = max(_FORMS, key=lambda form: likeness(form[2]))
    shown = text if len(text) <= 80 else text[:77] + "..."
    en, es = f'"{shown}" is not an action.', f"«{shown}» no es una acción."
    if likeness(fixed)[0] < 0.6:
        return Problem(
            f'{en} One reads like "Ana moves north".',
            f"{es} Se escriben así: «Ana avanza al norte».",
        )
    if verb == "assign" and any(_NUMBER.fullmatch(word) and int(word) > 1 for word in words):
        return Problem(
            f"{en} Peril is assigned point by point. Write one line for each: "
            "PLAYER assigns 1 Peril to TARGET",
            f"{es} El Peligro se asigna punto por punto. Escribe una línea por cada uno: "
            "JUGADOR asigna 1 de Peligro a OBJETIVO",
        )
    form = re.sub(r"\{(turned|spend)\}", "", SENTENCES[verb][lang == "es"])
    form = re.sub(r"\{(\w+)\}", lambda slot: _SLOT_NAMES[slot[1]][lang == "es"], form)
    return Problem(f"{en} The nearest form is: {form}", f"{es} La forma más parecida es: {form}")


_SLOT_NAMES = {
    "player": ("PLAYER", "JUGADOR"),
    "payer": ("PLAYER", "JUGADOR"),
    "target": ("TARGET", "OBJETIVO"),
    "card": ("CARD", "CARTA"),
    "host": ("CARD", "CARTA"),
    "place": ("PLACE", "LUGAR"),
    "score": ("SCORE", "PUNTUACIÓN"),
    "side": ("SIDE", "LADO"),
    "cell": ("X,Y", "X,Y"),
    "amount": ("NUMBER", "NÚMERO"),
}
