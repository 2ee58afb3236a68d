"""The conformance cases of `spec/cases/effects/` leave out no word of the card vocabulary."""

from pathlib import Path

from msgspec import Struct

from dungeoneer_core._model import effects
from dungeoneer_core._model.cards import Ability, Cost
from dungeoneer_core.records import Record
from tests.cards.vocabulary import STRUCTS, all_words, used_words, values_of

FOLDER = Path(__file__).parents[2] / "spec" / "cases" / "effects"


def is_vocabulary(part):
    return issubclass(part, Struct) and (
        part.__module__ == effects.__name__ or part in (Ability, Cost)
    )


def test_every_effect_target_condition_count_trigger_cost_and_duration_has_a_case():
    parts = [part for part in STRUCTS if is_vocabulary(part)]
    owners = {base.__name__ for part in parts for base in part.__mro__}
    choices = {values_of(field) for part in parts for field in STRUCTS[part].fields}
    wanted = {word for word in all_words() if word[0] in {"do", *owners, *choices}}
    assert {("do", "swap-map"), ("Cost", "spend"), ("Modifier", "duration")} <= wanted
    used = set()
    for path in FOLDER.glob("*.toml"):
        for card in Record.load(path).cards.cards:
            used |= used_words(card)
    assert wanted - used == set()
