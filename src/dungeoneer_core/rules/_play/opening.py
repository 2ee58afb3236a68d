"""Setting a game up."""

from collections.abc import Sequence

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.box import Box
from dungeoneer_core._model.map import Map
from dungeoneer_core._model.pieces import Hero, Piece
from dungeoneer_core._model.state import Deck
from dungeoneer_core._model.steps import DealHero, DrawCards, DrawMap, DrawQuest, StartTurn
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import ENTRANCE, NOBODY
from dungeoneer_core.rules import setup


def new_table(box: Box, heroes: Sequence[str] = ()) -> Table:
    """A table with all of the set-up pending. Without `heroes`, they are dealt too.

    Implements: 2b, 2c, 2d, 2e, 2h, first-player, passages.
    """
    cards, seats = box.cards, range(len(box.names))
    assert cards.entrance is not None
    table = Table(
        box=box,
        heroes=tuple(
            Hero(s, glory=setup.STARTING_GLORY, peril=setup.STARTING_PERIL) for s in seats
        ),
        map=Map([(ENTRANCE, cards.entrance, False)]),
        deck=cards.adventure_deck,
        quest_deck=Deck(cards.quest_deck),
        map_deck=Deck(cards.map_deck),
    )
    table.emit("2h players", "entrance", cards.entrance.name, len(seats))
    for seat, card in enumerate(heroes):
        _take_hero(table, seat, card)
    table.then_each(
        *[DealHero(seat) for seat in seats[len(heroes) :]],
        *[DrawQuest(seat, "2c") for seat in seats for _ in range(setup.STARTING_QUESTS)],
        *[DrawCards(seat, setup.STARTING_CARDS, "2d open-cards") for seat in seats],
        DrawQuest(NOBODY, "2e"),
        *[DrawMap(number % len(seats)) for number, _ in enumerate(setup.PASSAGE_CELLS)],
        StartTurn(0),
    )
    return table


def _take_hero(table: Table, seat: int, card: str) -> None:
    """Implements: 2a, 2b, hero-card."""
    hero = table.heroes[seat].__replace__(card=card, life=table.box.cards.heroes[card].life)
    table.update(hero)
    table.add(Piece(card, card, "hero", seat, seat))
    name = table.box.names[seat]
    table.emit("2a hero-card first-player", "takes-hero", name, card, hero.life)
    table.emit("2b", "starts-with", name, hero.glory, hero.peril)


def deal_hero(table: Table, step: DealHero) -> Question:
    """A Hero card is due, from those that nobody has."""
    taken = {hero.card for hero in table.heroes}
    return table.ask_draw(step, step.seat, tuple(sorted(table.box.cards.heroes.keys() - taken)))


def hero_dealt(table: Table, step: DealHero, action: Action) -> None:
    """The player takes that Hero."""
    _take_hero(table, step.seat, action.card)
