"""Drawing and placing Map cards: in the set-up, the Build phase and exploring."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import MapCard
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import DrawMap, PlaceMap
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import Cell
from dungeoneer_core.rules import build, setup
from dungeoneer_core.rules._effects.triggers import schedule, triggered
from dungeoneer_core.rules._play import decks


def is_deck_empty(table: Table) -> bool:
    """Whether no Map card is left to draw, so that the map may be closed.

    Implements: 3.3c, last-map-card.
    """
    return not (table.map_deck.bag or table.map_deck.bottom)


def _placements(table: Table, card: str, last_card: bool) -> list[tuple[Cell, bool]]:
    box = table.box
    found = build._placements(table.map, box.cards.maps[card], box.options.wall_to_door, last_card)
    if table.phase == "setup":
        return [(cell, turned) for cell, turned in found if not setup.check_passage(cell)]
    return found


def check_placement(table: Table, cell: Cell, turned: bool) -> Violation | None:
    """Why the drawn card cannot go there.

    Implements: 2h, 3.3a, 3.3b, 3.3c.
    """
    return (table.phase == "setup" and setup.check_passage(cell)) or build.check_placement(
        table.map,
        table.box.cards.maps[table.drawn],
        cell,
        turned=turned,
        wall_to_door=table.box.options.wall_to_door,
        last_card=is_deck_empty(table),
    )


def check_set_aside(table: Table, action: Action) -> Violation | None:
    """Why the card that went under the deck, for fitting nowhere, could not go there either.

    Implements: 3.3b, 3.3c, unplaceable.
    """
    if action.cell is None or table.map_deck.bottom[-1:] != (action.card,):
        return None
    before = table.__copy__()
    before.drawn = action.card
    return check_placement(before, action.cell, action.turned)


def _fitting_passages(table: Table) -> tuple[str, ...]:
    """Implements: 2h, passages."""
    bag, cards = table.map_deck.bag, table.box.cards
    wall_to_door, free = table.box.options.wall_to_door, set(setup.PASSAGE_CELLS) - table.map.keys()

    def fits(card: MapCard) -> bool:
        return any(
            not build.check_placement(
                table.map,
                card,
                cell,
                turned=turned,
                wall_to_door=wall_to_door,
                last_card=len(bag) == 1,
            )
            for cell in free
            for turned in (False, True)
        )

    fitting = {
        name for name in set(bag) if cards.maps[name].type == "passage" and fits(cards.maps[name])
    }
    return tuple([card for card in bag if card in fitting])


def draw_map(table: Table, step: DrawMap) -> Question | None:
    """A Map card is due, if there is one.

    Implements: 2h, 3.3a, last-map-card, passages.
    """
    if table.phase == "setup":
        bag, basis = _fitting_passages(table), "2h passages"
    else:
        bag, basis = decks.on_top(table.map_deck), "3.3a last-map-card"
    if bag:
        return table.ask_draw(step, step.seat, bag)
    table.emit(basis, "nothing-to-build")
    return None


def map_drawn(table: Table, step: DrawMap, action: Action) -> None:
    """The card is shown to everybody."""
    table.map_deck, table.drawn = decks.without(table.map_deck, action.card), action.card
    table.emit("2h" if table.phase == "setup" else "3.3a", "draws-map", action.player, action.card)
    table.then(PlaceMap(step.seat))


def ask_placement(table: Table, step: PlaceMap) -> Question | None:
    """The player says where. A card that fits nowhere goes under the deck.

    Implements: 3.3a, unplaceable.
    """
    card, name = table.drawn, table.box.names[step.seat]
    if found := _placements(table, card, is_deck_empty(table)):
        options = [Action("place", name, card, cell=cell, turned=turned) for cell, turned in found]
        return table.ask(step, step.seat, tuple(options))
    others = {*table.map_deck.bag, *table.map_deck.bottom}
    table.map_deck, table.drawn = decks.under(table.map_deck, card), ""
    table.emit("3.3a unplaceable", "fits-nowhere", card)
    if any(_placements(table, other, False) for other in others):
        table.then(DrawMap(step.seat))
    else:
        table.emit("3.3a unplaceable", "nothing-to-build")
    return None


def place(table: Table, step: PlaceMap, action: Action) -> None:
    """The card joins the map.

    Implements: 2h, 3.3a, facing.
    """
    cell = action.cell
    assert cell is not None
    table.map = table.map._with(cell, table.box.cards.facings[action.card][action.turned])
    table.drawn = ""
    basis = "2h passages" if table.phase == "setup" else "3.3a 3.3b 3.3c facing"
    if is_deck_empty(table):
        basis += " last-map-card"
    if build._blocks_an_exit(table.map, cell):
        basis += " wall-to-door"
    table.emit(
        basis, "places-turned" if action.turned else "places", action.player, action.card, cell
    )
    due = triggered(table, "placed", step.seat, cell)
    schedule(table, [one for one in due if one.kind == "map" or table.phase != "setup"])
