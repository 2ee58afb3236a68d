"""Every conformance case holds, and reaches each clause and ruling that it claims."""

from pathlib import Path

import pytest

from dungeoneer_core.records import Record, verify

CASES = Path(__file__).parents[1] / "spec" / "cases"
FILES = sorted(CASES.glob("*/*.toml"))


def test_each_section_of_the_spec_has_cases():
    sections = {file.name.partition("-")[0] for file in CASES.parent.glob("[0-9]*.md")}
    assert sections
    assert sections <= {file.parent.name for file in FILES}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_case_holds(file):
    record = Record.load(file)
    assert record.is_case
    assert record.title
    assert record.claims
    verdict = verify(record)
    assert verdict.ok, "\n".join([*map(str, verdict.mismatches), *verdict.narration()])
    assert set(record.claims) <= verdict.reached
