"""The traceability tool, on a miniature project in which each gap is opened in turn."""

import subprocess
import sys

import pytest

from tools import trace
from tools.tracing import wording

SPEC = """\
# 6. Map / Mapa

- **English:** Map.
- **Español:** Mapa.

## 6f. Walls / Muros

- **English:** No crossing.
- **Español:** No se cruza.
"""
RULING = """
### Ruling `hazard`: Hazard / Riesgo

- **English:** It adds.
- **Español:** Se suma.
- **Basis:** ours
"""
CODE = '''\
class Way:
    def check(self):
        """Walls stop Heroes.

        Implements: 6f.
        """
        return Violation("6f", "wall")
'''
CASE = """\
format = 1
title = "A wall"
clauses = ["6f"]
cards = "../cards.toml"
actions = "Ana moves north"

[position]
map = ["Cell at 0,1"]
heroes.Ana = { at = "0,1" }
heroes.Luis = {}

[expect]
refused = "6f"
"""
FILES = {"spec": "spec/6-map.md", "code": "src/way.py", "case": "spec/cases/6/6f-wall.toml"}


@pytest.fixture
def project(tmp_path):
    """Makes the project, with its wording accepted as SPEC has it and any file then replaced."""

    def write(**texts):
        for key, text in texts.items():
            (tmp_path / FILES[key]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / FILES[key]).write_text(text, encoding="utf-8")

    def make(**texts):
        write(spec=SPEC, code=CODE, case=CASE)
        cards = "spec/cases/cards.toml"
        (tmp_path / cards).write_bytes((trace.ROOT / cards).read_bytes())
        (tmp_path / "tools").mkdir()
        wording.accept(tmp_path)
        write(**texts)
        return tmp_path

    return make


def test_a_traced_project_passes(project, capsys):
    assert trace.main([], project()) == 0
    assert capsys.readouterr().out == "1 clauses and rulings, 1 cases, gaps: 0\n"


def test_the_indexes_give_function_file_line_and_case(project):
    root = project()
    assert trace.code_index(root) == {"6f": [("Way.check", "src/way.py", 2)]}
    assert [(c.file, c.title) for c in trace.case_index(root)["6f"]] == [(FILES["case"], "A wall")]


def test_a_clause_without_code_fails(project, capsys):
    assert trace.main([], project(code="")) == 1
    assert capsys.readouterr().out.startswith("6f: no code implements it\n")


def test_a_ruling_needs_code_and_a_case_too(project):
    found = list(trace.gaps(project(spec=SPEC + RULING)))
    assert found[:2] == ["hazard: no code implements it", "hazard: no case shows it"]


@pytest.mark.parametrize(
    ("more", "name"),
    [
        ('def f():\n    """Implements: 6f, 9z."""', "9z"),
        ('def f():\n    """Implements: 6f,\n    no-such."""', "no-such"),
        ('emit("9z", "kind")', "9z"),
        ('BASIS = "6f no-such"', "no-such"),
        ('emit(f"{basis} no-such", "kind")', "no-such"),
        ('emit(f"9z {more}", "kind")', "9z"),
    ],
)
def test_an_unknown_id_in_the_code_fails(project, more, name):
    (gap,) = trace.gaps(project(code=CODE + more))
    assert gap.startswith("src/way.py:8")
    assert gap.endswith(f"unknown id {name!r}")


def test_text_that_is_no_basis_is_left_alone(project):
    assert not list(trace.gaps(project(code=CODE + 'x = ["1d6", "2px", f"{n:2d} of 3"]')))


@pytest.mark.parametrize("name", ["9z", "6a"])
def test_an_unknown_id_in_a_case_fails(project, name):
    gap, *_ = trace.gaps(project(case=CASE.replace('["6f"]', f'["6f", "{name}"]')))
    assert gap.startswith(FILES["case"])
    assert name in gap


def test_a_failing_case_fails_and_shows_nothing(project):
    found = list(trace.gaps(project(case=CASE + "heroes.Ana = { life = 1 }")))
    assert found[0] == f"{FILES['case']}: fails: heroes.Ana.life: expected 1, found 6"
    assert found[1] == "6f: no case shows it"


@pytest.mark.parametrize(
    ("cut", "why"),
    [('clauses = ["6f"]', "it claims no clause"), ('[expect]\nrefused = "6f"', "[expect] table")],
)
def test_a_case_must_claim_and_expect_something(project, cut, why):
    assert next(trace.gaps(project(case=CASE.replace(cut, "")))).endswith(why)


def test_a_case_that_never_reaches_its_claim_fails(project):
    walks = CASE.replace("north", "south").replace('refused = "6f"', "heroes.Ana.life = 6")
    assert list(trace.gaps(project(case=walks))) == [
        f"{FILES['case']}: claims 6f, but never reaches it",
        "6f: no case shows it",
        "6f: no case is refused by it, but the code can refuse so at src/way.py:7 check",
    ]


@pytest.mark.parametrize(
    "more",
    [
        'Violation("6f" if x else "6a 6f", "kind")',
        'Violation(basis=f"6a {more}", kind="kind")',
        'def f():\n    basis = "6a"\n    return Violation(f"{basis} 6f", "kind")',
        'T = {1: ("6a", "kind")}\ndef f():\n    a, b = T[1]\n    return Violation(a, b)',
        'def f(self, at, basis):\n    return Violation(basis, "kind")\nx.f(0, "6a")',
        'def f(*, clause="6a"):\n    return Violation(clause, "kind")',
        'class S:\n    basis: str\nS("6a")\ndef f(s: S):\n    return Violation(s.basis, "kind")',
    ],
)
def test_a_refusal_that_no_case_shows_fails(project, more):
    refusals = [gap for gap in trace.gaps(project(code=CODE + more)) if "refused by" in gap]
    assert [gap.partition(":")[0] for gap in refusals] == ["6a"]


@pytest.mark.parametrize("word", ["crossing", "cruza"])
def test_new_wording_names_what_to_read_again_until_it_is_accepted(project, word):
    root = project(spec=SPEC.replace(word, "x"))
    (gap,) = trace.gaps(root)
    assert gap.splitlines()[1:] == [
        "  code  src/way.py:2 Way.check",
        f"  case  {FILES['case']}: A wall",
    ]
    assert trace.main(["--accept"], root) == 0
    assert trace.main([], root) == 0


def test_a_line_break_is_no_new_wording(project):
    assert not list(trace.gaps(project(spec=SPEC.replace("No crossing", "No\n  crossing"))))


def test_an_id_may_not_leave_the_spec(project):
    root = project()
    (root / wording.LOCK).write_text((root / wording.LOCK).read_text() + "6z 0\n")
    assert list(trace.gaps(root)) == ["6z: gone from the spec, though ids are permanent"]


def test_one_clause_is_shown_with_its_code_and_cases(project, capsys):
    assert trace.main(["6f"], project()) == 0
    assert capsys.readouterr().out.splitlines() == [
        "6f. Walls",
        "  No crossing.",
        "  code  src/way.py:2 Way.check",
        f"  case  {FILES['case']}: A wall",
    ]


def test_the_script_runs_from_any_folder_and_refuses_an_unknown_id(tmp_path):
    command = [sys.executable, trace.__file__, "9z"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.endswith("no such clause or ruling: 9z\n")
