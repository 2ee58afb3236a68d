"""Running the `pycon` examples of Markdown files as doctests."""

import contextlib
import doctest
import re
from collections.abc import Iterable
from pathlib import Path

from tools.reference import ROOT

_FENCE = re.compile(r"(?ms)^ *(?P<fence>```+) *(?P<language>[^`\n]*)\n(?P<body>.*?)^ *(?P=fence)")


def documents() -> list[Path]:
    """The README and the manual."""
    return [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def _only_examples(text: str) -> str:
    """The text with all other lines blank, so that a failure is reported at its true line."""
    kept = ""
    for block in _FENCE.finditer(text):
        if block["language"].strip() == "pycon":
            kept += "\n" * (text.count("\n", 0, block.start("body")) - kept.count("\n"))
            kept += block["body"]
    return kept


def run(paths: Iterable[Path]) -> doctest.TestResults:
    """Run each file's examples in one namespace, from the repository's root; print failures."""
    failed = attempted = 0
    for path in paths:
        text = _only_examples(path.read_text(encoding="utf-8"))
        names = {"__name__": "__main__"}
        test = doctest.DocTestParser().get_doctest(text, names, path.name, str(path), 0)
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
        with contextlib.chdir(ROOT):
            result = runner.run(test)
        failed, attempted = failed + result.failed, attempted + result.attempted
    return doctest.TestResults(failed, attempted)
