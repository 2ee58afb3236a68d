from random import Random

import pytest

from dungeoneer_core import Game, starter_cards
from dungeoneer_core._model.cards import Ability, Cost
from dungeoneer_core._model.effects import Gain
from dungeoneer_core.adapters._episode import Episode


def test_the_turn_limit_lets_the_last_turn_finish():
    episode, rng = Episode.begin(Game.new(), 2), Random(0)
    while not episode.is_finished:
        last, episode = episode, episode.after(episode.game.sample(rng))
    assert (last.game.turn, last.game.phase, episode.game.turn) == (2, "discard", 3)
    assert episode.is_cut_off
    assert not episode.legal()
    with pytest.raises(ValueError, match="over"):
        episode.action(0)


def test_the_step_limit_stops_a_turn_that_never_ends():
    refund = (Gain(resource="movement"),)
    free = Ability(when="activate", effects=refund, cost=Cost(movement=1), repeatable=True)
    heroes = tuple(hero.__replace__(abilities=(free,)) for hero in starter_cards().heroes)
    episode = Episode.begin(Game.new(cards=starter_cards().__replace__(heroes=heroes)), 1)
    steps = 0
    while not episode.is_finished:
        legal = list(episode.legal().values())
        again = [action for action in legal if action.verb == "activate"]
        episode, steps = episode.after((again or legal)[0]), steps + 1
    assert (episode.is_cut_off, episode.game.turn, steps) == (True, 1, 400)


@pytest.mark.parametrize(
    ("players", "contenders", "returns"),
    [
        (2, (1,), [-1, 1]),
        (2, (0, 1), [0, 0]),
        (3, (0,), [1, -1 / 2, -1 / 2]),
        (3, (0, 2), [1 / 4, -1 / 2, 1 / 4]),
        (4, (3,), [-1 / 3, -1 / 3, -1 / 3, 1]),
    ],
)
def test_contenders_share_what_the_others_lose(players, contenders, returns):
    episode = Episode.begin(Game.new(players), 5).__replace__(contenders=contenders)
    assert episode.returns() == pytest.approx(returns)


def test_a_limit_of_no_turns_is_refused():
    with pytest.raises(ValueError, match="at least 1"):
        Episode.begin(Game.new(), 0)
