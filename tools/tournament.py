"""Play two bots against each other with the starter set, as `docs/bots.md` describes.

python tools/tournament.py search heuristic --rounds 2 --seed 1
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from dungeoneer_core import Game, starter_cards
from dungeoneer_core._formats.cardsets import fingerprint
from dungeoneer_core.analysis._balance.intervals import Sums, rate
from dungeoneer_core.analysis.bots import BOTS, play

HEROES = [hero.name for hero in starter_cards().heroes]


def games(first: str, second: str, rounds: int, seed: int) -> Iterator[tuple[int, Game]]:
    """The first bot's seat and the last position, for each game.

    In a round each bot has each Hero against each other Hero, once from each seat. Every game has
    luck of its own, so that the games are independent.
    """
    pairings = product(range(rounds), permutations(HEROES, 2), (0, 1))
    for number, (_, heroes, seat) in enumerate(pairings):
        bots = [BOTS[name]() for name in ((second, first) if seat else (first, second))]
        *_, (_, game) = play(Game.new(2, heroes=heroes), bots, Random(f"{seed}/{number}"))
        yield seat, game


def share(name: str, total: int, played: int) -> str:
    """A line of the report, with Wilson's 95% interval."""
    found = rate(Sums(played, total, total), 0)
    interval = f"{found.low:.1%} to {found.high:.1%}"
    return f"{name:20}{total:6} of {played:<6}{found.value:6.1%}  ({interval})"


def main() -> None:
    """Print the first bot's wins, each Hero's, the first seat's, and how the games ended."""
    parser = argparse.ArgumentParser(description="Play two bots against each other.")
    parser.add_argument("bots", nargs=2, choices=list(BOTS))
    parser.add_argument("--rounds", type=int, default=2, help="of 60 games each (default: 2)")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.rounds < 1:
        parser.error("--rounds must be 1 or more")

    counts: Counter[str] = Counter()
    began = time.process_time()
    for seat, game in games(given.bots[0], given.bots[1], given.rounds, given.seed):
        counts.update(games=1, turns=game.turn, first=game.winner == seat, seat=game.winner == 0)
        counts[game.events[-1].kind if game.is_over else "limit"] += 1
        if game.winner is not None:
            counts[str(game.view(None).heroes[game.winner].card)] += 1
    played, seconds = counts["games"], time.process_time() - began

    print(
        f"{' against '.join(given.bots)}, seed {given.seed}, cards {fingerprint(starter_cards())}"
    )
    print(share(f"{given.bots[0]} wins", counts["first"], played))
    print(share("first seat wins", counts["seat"], played))
    for hero in HEROES:
        print(share(hero, counts[hero], 2 * played // len(HEROES)))
    for ending in ("wins-by-quests", "wins-alone", "drawn", "limit"):
        print(share(ending, counts[ending], played))
    print(f"{counts['turns'] / played:.1f} turns and {seconds / played:.3f} CPU seconds a game")


if __name__ == "__main__":
    main()
