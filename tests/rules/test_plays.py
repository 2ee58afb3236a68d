"""What playing and activating cards costs, offers and reports."""

import pytest

from tests.rules.refereeing.scripts import disagreements, sections


@pytest.mark.parametrize("rule", sections("plays"))
def test_a_play_has_exactly_its_consequences(rule):
    assert disagreements("plays", rule) == []


@pytest.mark.parametrize("rule", sections("listing"))
def test_exactly_the_legal_actions_are_offered(rule):
    assert disagreements("listing", rule) == []
