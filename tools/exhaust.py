"""Visit every state of the miniature games in tools/miniatures, checking the invariants.

python tools/exhaust.py [NAME...]
"""

import argparse
import sys
import time
from pathlib import Path

from dungeoneer_core.records import Record
from dungeoneer_core.testing import search

MINIATURES = Path(__file__).with_name("miniatures")
BOUNDS = {
    "opening": ("turns", 1),
    "encounters": ("turns", 1),
    "quests": ("turns", 1),
    "inventory": ("depth", 12),
    "dungeon": ("turns", 3),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(BOUNDS)}")
    names = parser.parse_args().names or list(BOUNDS)
    if unknown := [name for name in names if name not in BOUNDS]:
        parser.error(f"no such miniature: {', '.join(unknown)}")
    print("| Miniature | Bound | States | Steps | Depth | Endings | CPU seconds |")
    print("|---|---|--:|--:|--:|--:|--:|", flush=True)
    states = steps = 0
    for name in names:
        record, began = Record.load(MINIATURES / f"{name}.toml"), time.process_time()
        bound, limit = BOUNDS[name]
        found = search(record.start, **{bound: limit}, max_states=5_000_000)
        if not found.complete:
            print(f"{name}:", *found.breaches or ["too many states"], sep="\n", file=sys.stderr)
            print(Record.of(record, found.actions).to_toml())
            return 1
        seconds = round(time.process_time() - began)
        row = (found.states, found.steps, found.depth, found.endings, seconds)
        figures = " | ".join(f"{number:,}" for number in row)
        print(f"| {name} | {bound} = {limit} | {figures} |", flush=True)
        states, steps = states + found.states, steps + found.steps
    print(f"| all | | {states:,} | {steps:,} | | | |")
    return 0


if __name__ == "__main__":
    sys.exit(main())
