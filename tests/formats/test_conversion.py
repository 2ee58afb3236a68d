from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from dungeoneer_core._formats.conversion import convert
from dungeoneer_core._formats.documents import Document, parse_document
from dungeoneer_core._model.effects import Choose, Effect, KnockDown, Threat
from dungeoneer_core._model.errors import Unreadable


class Sample(Struct, kw_only=True):
    up_to: Annotated[int, Meta(ge=1, le=9)] = 1
    ready: bool = False
    when: Literal["turn-start", "turn-end"] | None = None
    names: tuple[str, ...] = ()
    cell: tuple[int, int] = (0, 0)
    sides: dict[Literal["north", "south"], int] = {}
    loose: dict[str, object] = {}
    effects: tuple[Effect, ...] = ()


def read(text):
    return convert(parse_document(text), Sample)


def problems(text):
    with pytest.raises(Unreadable) as caught:
        read(text)
    return caught.value.problems


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('UP-TO = "3"', Sample(up_to=3)),
        ('"up  to" = 3.0', Sample(up_to=3)),
        ("up_to = 03", Sample(up_to=3)),
        ('ready = "Yes"', Sample(ready=True)),
        ('when = " Turn_End"', Sample(when="turn-end")),
        ('names = "Ana"', Sample(names=("Ana",))),
        ('cell = "\u22121, 2"', Sample(cell=(-1, 2))),
        ("sides.North = 1", Sample(sides={"north": 1})),
        ('loose = { A = "1" }', Sample(loose={"A": "1"})),
        ('{"$schema": "x.json", "up_to": null}', Sample()),
        (
            'effects = { Do = "THREAT", score = "Speed", rating = "5+", failure.do="knock down"}',
            Sample(effects=(Threat(score="speed", rating=5, failure=(KnockDown(),)),)),
        ),
    ],
)
def test_other_spellings_mean_the_same(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("redy = true", 'unknown key "redy"; did you mean "ready"?'),
        ('when = "turn-ends"', 'unknown word "turn-ends" for "when"; did you mean "turn-end"?'),
        ('when = "xyz"', "the choices are: turn-"),
        ("up_to = 10", '"up_to" must be a whole number from 1 to 9, not 10'),
        ("up_to = 1.5", "not 1.5"),
        ('up_to = "1.000"', 'not "1.000"'),
        ("up_to = 1.000", 'not "1.000"'),
        ("up_to = true", "not true"),
        ("ready = 1", "true or false"),
        ("cell = [1, 2, 3]", "a list of 2 values, not a list of 3"),
        ("names = [1]", "text in quotes"),
        ("up_to = 1\nup-to = 2", "given twice"),
        ('effects = [{ do = "wund" }]', 'did you mean "wound"'),
        ('effects = ["wound"]', "a table { do = ... }"),
        ("effects = [{ amount = 1 }]", '"do" is missing'),
        ('effects = [{ do = "gain" }]', '"resource" is missing'),
        ('effects = [{ do = "gain", resorce = "glory" }]', 'did you mean "resource"'),
        ('effects = [{ do = "choose", options = [{}] }]', "at least 2"),
    ],
)
def test_a_mistake_is_reported_once_with_its_cause(typed, cause):
    (problem,) = problems(typed)
    assert cause in problem.en


def test_all_mistakes_come_at_once_with_their_lines_in_both_languages():
    found = problems('redy = true\nup_to = 0\neffects = [\n{ do = "heal" },\n{ do = "hel" }]')
    assert [problem.line for problem in found] == [1, 2, 5]
    assert found[0].es == 'clave desconocida "redy"; ¿querías decir "ready"?'


def test_endlessly_nested_data_from_a_program_is_refused():
    choice = {"do": "choose"}
    choice["options"] = [{"effects": [choice]}, {}]
    with pytest.raises(Unreadable, match="nested too deeply"):
        convert(Document(choice), Choose)
