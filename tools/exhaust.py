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
TURNS = {"opening": 1, "encounters": 1, "inventory": 2, "quests": 1, "dungeon": 3}
"""For each miniature, how many turns are searched to their end."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(TURNS)}")
    names = parser.parse_args().names or list(TURNS)
    if unknown := [name for name in names if name not in TURNS]:
        parser.error(f"no such miniature: {', '.join(unknown)}")
    print("| Miniature | Turns | States | Steps | Depth | Endings | CPU seconds |")
    print("|---|--:|--:|--:|--:|--:|--:|", flush=True)
    states = steps = 0
    for name in names:
        record, began = Record.load(MINIATURES / f"{name}.toml"), time.process_time()
        found = search(record.start, turns=TURNS[name], max_states=5_000_000)
        if not found.complete:
            print(f"{name}:", *found.breaches or ["too many states"], sep="\n", file=sys.stderr)
            print(Record.of(record, found.actions).to_toml())
            return 1
        seconds = round(time.process_time() - began)
        row = (TURNS[name], found.states, found.steps, found.depth, found.endings, seconds)
        print(f"| {name} | {' | '.join(f'{number:,}' for number in row)} |", flush=True)
        states, steps = states + found.states, steps + found.steps
    print(f"| all | | {states:,} | {steps:,} | | | |")
    return 0


if __name__ == "__main__":
    sys.exit(main())
