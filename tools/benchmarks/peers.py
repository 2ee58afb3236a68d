"""The peers' side: list the legal actions, pick one, apply it."""

from random import Random
from time import process_time

import chess
from catanatron import Color, Game, RandomPlayer

from benchmarks.timing import bytes_each, seconds_each

_CATAN_TURNS = 1000  # Catanatron's own limit.


def _is_nearly_over(board: chess.Board) -> bool:
    return board.halfmove_clock >= 150 or board.is_insufficient_material()


def chess_games(seed: int, *, lean: bool = False) -> float:
    """Seconds for a decision.

    The usual loop asks `is_game_over` at each move, as ours and Catanatron's do. That generates
    some moves twice and looks for repetitions, so the `lean` loop does without it.
    """
    is_over = _is_nearly_over if lean else chess.Board.is_game_over
    rng, decisions, start = Random(seed), 0, process_time()
    for _ in range(10):
        board = chess.Board()
        while not is_over(board) and (moves := list(board.legal_moves)):
            decisions += len(moves) > 1
            board.push(rng.choice(moves))
    return (process_time() - start) / decisions


def _catan(seed: int) -> Game:
    return Game([RandomPlayer(color) for color in Color], seed=seed + 1)


def _goes_on(game: Game) -> bool:
    return game.winning_color() is None and game.state.num_turns < _CATAN_TURNS


def catan_games(seed: int) -> float:
    """Seconds for a decision."""
    rng, decisions, start = Random(seed), 0, process_time()
    for number in range(3):
        game = _catan(seed * 3 + number)
        while _goes_on(game):
            actions = game.state.playable_actions
            decisions += len(actions) > 1
            game.execute(rng.choice(actions))
    return (process_time() - start) / decisions


def _catan_decisions(seed: int) -> list[tuple[Game, object]]:
    rng, game, found = Random(seed), _catan(seed), []
    while _goes_on(game):
        action = rng.choice(game.state.playable_actions)
        if len(game.state.playable_actions) > 1:
            found.append((game.copy(), action))
        game.execute(action)
    return found


def _catan_successor(decision: tuple[Game, object]) -> Game:
    child = decision[0].copy()
    child.execute(decision[1])
    return child


def catan_branches(seed: int) -> float:
    """Seconds for a copy and a move, at each decision of a game."""
    return seconds_each(_catan_decisions(seed), _catan_successor)


def catan_successor_bytes() -> float:
    """Bytes for a kept successor."""
    return bytes_each(_catan_decisions(0), _catan_successor)
