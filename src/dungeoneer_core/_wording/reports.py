"""Actions, events and violations as sentences, with the cards' names in either language."""

from dungeoneer_core._language.messages import event_text, violation_text
from dungeoneer_core._language.names import LANGUAGES, Language
from dungeoneer_core._language.notation import write
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.box import Box
from dungeoneer_core._model.reports import Event, Violation


def describe(what: Action | Event | Violation, box: Box, lang: Language) -> str:
    """The sentence for something said in a game with that box."""
    if lang not in LANGUAGES:
        raise ValueError(f"the language must be 'en' or 'es', not {lang!r}")

    def rename(label: str) -> str:
        name, mark, number = label.partition(" #")
        card = box.cards.all.get(name)
        return card.es + mark + number if lang == "es" and card and card.es else label

    if isinstance(what, Action):
        return write(what, lang, rename)
    text = event_text if isinstance(what, Event) else violation_text
    return text(what.kind, what.facts, lang, rename)


def seen_by(event: Event, name: str | None) -> Event:
    """The event as a player knows it: a card that goes unseen into a hand is not named."""
    if event.kind == "draws" and event.facts[0] != name:
        return Event(event.basis, "draws-unseen", event.facts[:1])
    if event.kind == "takes-from-hand" and name not in event.facts[::2]:
        return Event(event.basis, "takes-unseen", event.facts[::2])
    return event
