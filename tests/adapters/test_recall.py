from random import Random

from dungeoneer_core import CHANCE, Game
from dungeoneer_core.adapters._episode import Episode
from dungeoneer_core.adapters._recall import Recall
from tests.adapters.games import card_set, decisions, first, with_hero


def test_what_a_player_recalls_settles_what_they_see():
    rng, views, repeats = Random(0), {}, 0
    games = list(decisions(Game.new(3, cards=card_set("wishes")), 0, 600, rich=True))
    for game in games[::40]:
        views.clear()
        start = Recall.begin(Episode.begin(game, 200))
        for _ in range(15):
            recall = start.resampled(game.actor, rng)
            for _ in range(12):
                now = recall.episode.game
                if now.is_over:
                    break
                if now.actor != CHANCE:
                    known, view = recall.known_to(now.actor), now.view(now.actor)
                    repeats += known in views
                    assert views.setdefault(known, view) == view
                recall = recall.after(rng.choice(now.legal_actions()[-2:]))
    assert repeats > 100


def test_everybody_sees_the_hand_that_a_fallen_hero_leaves():
    game, rng = with_hero(first("move", players=3), 2, life=0), Random(0)
    recall = Recall.begin(Episode.begin(game, 200))
    while 2 in recall.episode.contenders:
        hand = recall.episode.game.view(2).hand
        recall = recall.after(recall.episode.game.sample(rng))
    shown = recall.known_to(None).partition("Eva falls.")[2]
    assert hand
    assert all(card in shown for card in hand)
