"""Mutation testing of `rules/` with mutmut: do the tests in `tests/rules/` notice a wrong rule?

    pip install -e ".[mutation]"
    python tools/mutate.py

It prints the share of mutants killed, writes each survivor's change to `mutants/survivors.diff`,
and exits with 1 below the target. mutmut keeps its results in `mutants/`, and tries a mutant
again only if its function or a test file has changed: after adding cases, use `--survivors`.
"""

import argparse
import ast
import difflib
import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

TARGET = 0.95
ROOT = Path(__file__).resolve().parents[1]
MUTANTS = ROOT / "mutants"
# By the exit code of a mutant's test run. Any other code is a crash, and counts against us.
OUTCOMES = {
    **dict.fromkeys((1, 3), "killed"),
    **dict.fromkeys((24, -24, 36, 152, 255), "timed out"),
    **dict.fromkeys((5, 33), "not reached"),
    0: "survived",
    None: "not run",
}
CAUGHT = ("killed", "timed out")


def results() -> Iterator[tuple[Path, str, str]]:
    """Each mutant's file, name and outcome."""
    for meta in sorted(MUTANTS.glob("src/**/*.py.meta")):
        for name, code in json.loads(meta.read_text())["exit_code_by_key"].items():
            yield meta.with_suffix(""), name, OUTCOMES.get(code, "crashed")


def changes(file: Path, names: list[str]) -> Iterator[str]:
    """What each of a file's mutants changes. `mutmut show` would parse the file for each anew."""
    tree = ast.parse(file.read_text())
    functions = {n.name: n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)}

    def lines(name: str) -> list[str]:
        return ast.unparse(functions[name]).replace(name, "", 1).splitlines()

    for name in names:
        mutant = name.rpartition(".")[2]
        diff = difflib.unified_diff(lines(mutant.rpartition("_")[0] + "_orig"), lines(mutant), n=0)
        yield "\n".join([f"# {name}", *(line for line in list(diff)[2:] if line[0] != "@")])


def main() -> int:
    """Run mutmut, and report."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--survivors", action="store_true", help="try only those not yet caught")
    parser.add_argument("--report", action="store_true", help="only report the last run")
    arguments = parser.parse_args()
    if not arguments.report:
        again = [name for _, name, outcome in results() if outcome not in CAUGHT]
        command = [sys.executable, "-m", "mutmut", "run", *(again if arguments.survivors else [])]
        # Loading pytest's plugins would take longer than killing most mutants.
        environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        subprocess.run(command, cwd=ROOT, env=environment, check=True)

    counts: Counter[str] = Counter()
    survivors: dict[Path, list[str]] = {}
    for file, name, outcome in results():
        counts[outcome] += 1
        if outcome not in (*CAUGHT, "not run"):
            survivors.setdefault(file, []).append(name)
    if not counts:
        parser.error("there is no run to report")
    diffs = (diff for file, names in survivors.items() for diff in changes(file, names))
    (MUTANTS / "survivors.diff").write_text("\n".join(diffs) + "\n")
    share = sum(counts[outcome] for outcome in CAUGHT) / counts.total()
    print(f"\n{share:.1%} of {counts.total()} mutants caught: {dict(counts.most_common())}")
    return 0 if share >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
