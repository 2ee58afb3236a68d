"""One sitting of `dungeoneer play`: who chooses each action, and stopping without loss."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from msgspec.structs import replace

from dungeoneer_core._cli.common import pick, say
from dungeoneer_core._cli.telling import standing
from dungeoneer_core._formats.cardsets import load_cards
from dungeoneer_core._game import Game
from dungeoneer_core._language.names import Language
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.errors import Unreadable
from dungeoneer_core._model.words import CHANCE, cell_name
from dungeoneer_core._records.files import MOST_ACTIONS
from dungeoneer_core._wording import card_name

_STOPS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]


def new_game(players: int, cards: str | None) -> Game:
    """A new game with the set in a file, or the starter set."""
    if cards is None or cards == "starter":
        return Game.new(players)
    card_set = load_cards(cards)
    try:
        return Game.new(players, cards=card_set)
    except Unreadable as error:
        raise Unreadable(*(replace(problem, file=cards) for problem in error.problems)) from None


def choose(game: Game, rng: Random) -> Action:
    """The action of a seat that no person has taken."""
    return rng.choice(game.legal_actions())


class Sitting:
    """A game being played, and its actions so far. With `aside`, talk goes to standard error."""

    def __init__(
        self, game: Game, rng: Random, humans: frozenset[int], lang: Language, aside: bool
    ) -> None:
        self.game = game
        self.actions: list[Action] = []
        self.interrupted = False
        self._rng, self._humans, self._lang, self._aside = rng, humans, lang, aside
        self._is_waiting = False

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Let a signal stop play between two actions, and never the writing of the record."""

        def stop(*_: object) -> None:
            self.interrupted = True
            if self._is_waiting:
                self._is_waiting = False
                raise EOFError

        earlier = [(number, signal.signal(number, stop)) for number in _STOPS]
        try:
            yield
        finally:
            for number, handler in earlier:
                signal.signal(number, handler)

    def play(self, max_turns: int) -> None:
        """Play until the game ends, a limit is reached, or somebody stops it."""
        while not (self.game.is_over or self.interrupted):
            if self.game.turn > max_turns or len(self.actions) >= MOST_ACTIONS:
                return
            try:
                action = self._next_action()
                self.game = self.game.apply(action)
                self.actions.append(action)
                self._narrate()
            except (EOFError, OSError):  # The person has gone, or their terminal has.
                self.interrupted = True

    def _next_action(self) -> Action:
        actor = self.game.actor
        if actor == CHANCE:
            return self.game.sample(self._rng)
        if actor is not None and actor in self._humans:
            return self._ask(actor)
        return choose(self.game, self._rng)

    def _narrate(self) -> None:
        """Tell what happened, as far as the first person at the table may know it."""
        if self._humans and (events := self.game.events_for(min(self._humans))):
            self._say(*(self.game.describe(event, self._lang) for event in events))

    def _say(self, *lines: str) -> None:
        say(*lines, error=self._aside)

    def _ask(self, seat: int) -> Action:
        game, lang = self.game, self._lang
        legal = game.legal_actions()
        self._say("", standing(game, lang), self._status(seat))
        self._say(*(f"{n:3}  {game.describe(a, lang)}" for n, a in enumerate(legal, 1)))
        numbered = {str(n): action for n, action in enumerate(legal, 1)}
        while True:
            self._say(pick(lang, "Type a number or an action:", "Escribe un número o una acción:"))
            typed = self._read()
            if typed in numbered:
                return numbered[typed]
            if not typed or typed.isdecimal():
                continue
            try:
                action = game.parse(typed)
            except Unreadable as error:
                self._say(*(problem.text(lang) for problem in error.problems))
                continue
            if (violation := game.check(action)) is None:
                return action
            self._say(f"{game.describe(violation, lang)} ({violation.clause})")

    def _read(self) -> str:
        self._is_waiting = True
        try:
            line = "" if self.interrupted or not sys.stdin else sys.stdin.readline(10_000)
        finally:
            self._is_waiting = False
        if not line:
            raise EOFError
        return line.strip()

    def _status(self, seat: int) -> str:
        table = self.game._table
        hero = table.heroes[seat]
        hand = ", ".join(card_name(table.box.cards.all[name], self._lang) for name in hero.hand)
        form = pick(
            self._lang,
            "{} at {}: Life {}, Glory {}, Peril {}, Movement {}. Hand: {}",
            "{} en {}: Vida {}, Gloria {}, Peligro {}, Movimiento {}. Mano: {}",
        )
        numbers = (hero.life, hero.glory, hero.peril, hero.movement)
        return form.format(table.name(seat), cell_name(hero.cell), *numbers, hand or "-")
