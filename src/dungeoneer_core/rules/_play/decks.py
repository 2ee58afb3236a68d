"""Drawing from the decks."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Piece
from dungeoneer_core._model.state import Deck
from dungeoneer_core._model.steps import DrawCards, DrawQuest
from dungeoneer_core._model.table import Question, Table, minus, plus
from dungeoneer_core._model.words import CHANCE, NOBODY


def on_top(deck: Deck) -> tuple[str, ...]:
    """The cards that may come up next."""
    return deck.bag or deck.bottom[:1]


def without(deck: Deck, card: str) -> Deck:
    """The deck once that card has come up."""
    return Deck(minus(deck.bag, card), deck.bottom) if deck.bag else Deck((), deck.bottom[1:])


def under(deck: Deck, card: str) -> Deck:
    """The deck with a card put at its bottom."""
    return Deck(deck.bag, (*deck.bottom, card))


def draw_cards(table: Table, step: DrawCards) -> Question | None:
    """An Adventure card is due, while there is one to draw.

    Implements: 3.5d, reshuffle.
    """
    if step.number <= 0:
        return None
    if not table.deck and table.discards:
        table.deck, table.discards = table.discards, ()
        table.emit("3.5d reshuffle", "reshuffled", len(table.deck))
    return table.ask_draw(step, step.seat, table.deck) if table.deck else None


def card_drawn(table: Table, step: DrawCards, action: Action) -> None:
    """The card goes to the hand.

    Implements: 2d, 3.5d.
    """
    hero = table.heroes[step.seat]
    table.deck = minus(table.deck, action.card)
    table.update(hero.__replace__(hand=plus(hero.hand, action.card)))
    table.emit(step.basis, "draws", action.player, action.card)
    if step.number > 1:
        table.then(DrawCards(step.seat, step.number - 1, step.basis))


def draw_quest(table: Table, step: DrawQuest) -> Question | None:
    """A Quest is due, if any is left."""
    bag = on_top(table.quest_deck)
    if not bag:
        return None
    if step.holder != NOBODY:
        return table.ask_draw(step, step.holder, bag)
    table.then(step)
    return Question(CHANCE, tuple([Action("reveal", card=card) for card in bag]), bag)


def quest_drawn(table: Table, step: DrawQuest, action: Action) -> None:
    """The Quest lies face up.

    Implements: 2c, 2e.
    """
    table.quest_deck = without(table.quest_deck, action.card)
    table.add(Piece(action.card, action.card, "quest", step.holder))
    if step.holder == NOBODY:
        table.emit(step.basis, "global-quest", action.card)
    else:
        table.emit(step.basis, "takes-quest", action.player, action.card)
