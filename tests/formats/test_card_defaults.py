"""What a card file may leave out, and what it does to the cards that it inherits."""

import pytest

from dungeoneer_core import Unreadable, load_cards
from dungeoneer_core._formats.cardsets import cards_data, cards_from_data
from tests.formats.writing_cards import read

LEVELS = "[1, 1, 1, 1]"


@pytest.mark.parametrize(
    ("section", "scores", "circled"),
    [
        ("heroes", ("melee", "magic", "speed"), ("melee", "magic")),
        ("heroes", ("melee", "speed"), ("melee",)),
        ("heroes", ("magic", "speed"), ("magic",)),
        ("heroes", ("speed",), ()),
        ("monsters", ("melee", "magic", "speed"), ("melee",)),
        ("monsters", ("magic", "speed"), ("magic",)),
        ("monsters", ("speed",), ("speed",)),
    ],
)
def test_only_scores_that_are_given_are_circled_by_default(section, scores, circled):
    value = LEVELS if section == "heroes" else 1
    cards = read(section, *(f"{score} = {value}" for score in scores))
    assert getattr(cards, section)[-1].circled == circled
    assert cards_from_data(cards_data(cards)) == cards


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('remove = [\n"Toll Imp",\n"Hollow King",\n]', 6, "which is removed here"),
        ('\n[[boons]]\nname = "Hollow King"', 5, "replaced here by a Boon"),
        ('\n[[monsters]]\nname = "Hollow King"\nmelee = 1', 5, "copies = 0"),
    ],
)
@pytest.mark.parametrize("base", ["starter", "between.toml"])
def test_an_inherited_quest_that_loses_its_monster_blames_the_change(
    tmp_path, base, text, line, cause
):
    quest = (
        '[[quests]]\nname = "Unseat the Hollow King"\ntype = "slay"\n'
        'steps = [{ space = "entrance", slay = "Hollow King" }]'
    )
    (tmp_path / "between.toml").write_text(f'format = 1\nname = "b"\nextends = "starter"\n{quest}')
    (tmp_path / "mine.toml").write_text(f'format = 1\nname = "m"\nextends = "{base}"\n{text}')
    with pytest.raises(Unreadable) as caught:
        load_cards(tmp_path / "mine.toml")
    (problem,) = caught.value.problems
    assert (problem.line, problem.card) == (line, "Unseat the Hollow King")
    assert problem.file.endswith("mine.toml")
    assert cause in problem.en
