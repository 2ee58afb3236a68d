"""Games for the adapters' tests."""

from functools import cache
from pathlib import Path
from random import Random

from dungeoneer_core import CHANCE, Game, load_cards, starter_cards

WISHES = Path(__file__).parents[2] / "docs/examples/cards/wishes.toml"


@cache
def card_set(name):
    return starter_cards() if name == "starter" else load_cards(WISHES)


def with_hero(game, seat, **changes):
    table = game._table.__copy__()
    table.update(table.heroes[seat].__replace__(**changes))
    return Game._resume(table)


def random_play(game, seed, steps, *, rich=False):
    """Each position of a random game. Rich Heroes can pay for anything, so more comes up."""
    rng, turn = Random(seed), 0
    for _ in range(steps):
        if game.is_over:
            return
        if rich and game.turn > turn and game.phase == "dungeonlord":
            turn = game.turn
            for hero in game._table.heroes:
                if not hero.out:
                    game = with_hero(game, hero.seat, glory=15, peril=15, life=6)
        yield game
        game = game.apply(game.sample(rng))


def decisions(game, seed, steps, **options):
    return (g for g in random_play(game, seed, steps, **options) if g.actor != CHANCE)


def first(verb, players=2):
    """The first position of a random game in which that verb is legal."""
    games = decisions(Game.new(players), 0, 5000, rich=True)
    return next(g for g in games if any(a.verb == verb for a in g.legal_actions()))
