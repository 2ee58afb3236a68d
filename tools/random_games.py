"""Play random games to their end: no exception, and no step without a legal action.

python tools/random_games.py [--games 1000] [--invariants] [--invented]
"""

import argparse
import sys
from random import Random

from dungeoneer_core import CardSet, Game
from dungeoneer_core.testing import check
from dungeoneer_core.testing._invention import invented_set
from dungeoneer_core.testing._strategies import lively_action

LONGEST = 200_000
# Invented cards may make a game that nobody can win, so those are only played this far.
LONGEST_INVENTED = 1_000


def play(players: int, rng: Random, cards: CardSet | None, invariants: bool) -> tuple[int, bool]:
    """The number of steps in one game, and whether it ended."""
    game, steps = Game.new(players, cards=cards), 0
    while not game.is_over and steps < (LONGEST_INVENTED if cards else LONGEST):
        if not game.legal_actions():
            raise AssertionError(f"no legal action at step {steps}")
        before, game = game, game.apply(lively_action(game, rng) if cards else game.sample(rng))
        steps += 1
        if invariants:
            check(game, before=before, quick=steps % 100 != 0)
    return steps, game.is_over


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each number of players")
    parser.add_argument("--invariants", action="store_true", help="check them along the way")
    parser.add_argument("--invented", action="store_true", help="a generated set for each game")
    asked = parser.parse_args()
    print("| Players | Games | Ended | Steps | Longest |\n|--:|--:|--:|--:|--:|", flush=True)
    unfinished = 0
    for players in (2, 3, 4):
        games = []
        for number in range(asked.games):
            rng = Random(f"{players} {number}")
            cards = invented_set(rng, among=300) if asked.invented else None
            try:
                games.append(play(players, rng, cards, asked.invariants))
            except Exception as error:
                error.add_note(f"In game {number} of {players} players.")
                raise
        steps, ended = [steps for steps, _ in games], sum(is_over for _, is_over in games)
        row = (players, len(games), ended, sum(steps), max(steps, default=0))
        print(f"| {' | '.join(f'{number:,}' for number in row)} |", flush=True)
        unfinished += len(games) - ended
    return int(unfinished > 0 and not asked.invented)


if __name__ == "__main__":
    sys.exit(main())
