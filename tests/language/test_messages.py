"""The sentences of events and violations."""

import re

import pytest

from dungeoneer_core._language.defects import DEFECTS
from dungeoneer_core._language.events import EVENTS
from dungeoneer_core._language.messages import fill
from dungeoneer_core._language.violations import VIOLATIONS


@pytest.mark.parametrize("sentences", [EVENTS, VIOLATIONS, DEFECTS])
def test_both_languages_tell_the_same_facts(sentences):
    for kind, (en, es) in sentences.items():
        assert set(re.findall(r"\{(\d)", en)) == set(re.findall(r"\{(\d)", es)), kind


def test_facts_are_shown_as_names_words_cells_and_counted_nouns():
    sentences = ("{0} {1:w} {2} {3:Wound|Wounds} {4:Wound|Wounds}", "{0} {1:w}")
    facts = ("{Rat}", "melee", (1, -2), 1, 0)
    assert fill(sentences, facts) == "{Rat} Melee 1,-2 1 Wound 0 Wounds"
    assert fill(sentences, facts, "es", str.upper) == "{RAT} Combate"
