"""Finding everything in a position that no game could have led to."""

from collections import Counter
from collections.abc import Mapping

from dungeoneer_core._model.cards import BaneCard, Door
from dungeoneer_core._model.pieces import Hero, Piece
from dungeoneer_core._model.words import NOBODY, Cell
from dungeoneer_core._records.dungeon import MAP
from dungeoneer_core._records.laying import Layout
from dungeoneer_core.rules import adventure_cards, attacks, build, discard, objective, setup
from dungeoneer_core.rules._effects.modifiers import limit_of

_WOUNDS = {"encounter": "4e", "quest": "3.4h", "map": "4j map-monster"}


def find_defects(layout: Layout, lines: Mapping[Cell, int | None]) -> None:
    """Note the defects of a laid table. `lines` says where each cell's card was written."""
    table = layout.table
    _check_copies(layout)
    _check_map(layout, lines)
    if sum(not hero.out for hero in table.heroes) < 2:
        layout.flaw(("position", "heroes"), "1b", "position-no-rivals")
    for hero in table.heroes:
        _check_hero(layout, hero)
    for piece in table.pieces:
        _check_piece(layout, piece)
    # Cards can raise a limit, and the rules read them only for Heroes who have a space and a level.
    is_readable = all(
        hero.cell in table.map and hero.completed < objective.QUESTS_TO_WIN for hero in table.heroes
    ) and all(piece.cell in table.map for piece in table.pieces if piece.cell)
    for hero in table.heroes:
        _check_holdings(layout, hero, is_readable)


def _check_copies(layout: Layout) -> None:
    for name, used in layout.used.items():
        copies = getattr(layout.table.box.cards.all[name], "copies", 1)
        if used > copies:
            layout.flaw(layout.last_use[name], "2h players", "position-copies", name, used, copies)


def _check_map(layout: Layout, lines: Mapping[Cell, int | None]) -> None:
    table = layout.table
    is_last = not (table.drawn or table.map_deck.bag or table.map_deck.bottom)
    wall_to_door = table.box.options.wall_to_door
    found = build.defects(table.map, wall_to_door=wall_to_door, last_card=is_last)
    for violation in found if table.map else ():
        if violation.kind != "isolated":
            layout.flaw(MAP, violation.basis, f"position-{violation.kind}")
            continue
        import networkx as nx

        sections = sorted(map(sorted, nx.connected_components(build.graph(table.map))), key=len)
        sections.sort(key=lambda cells: any(table.space(c).type == "entrance" for c in cells))
        for cell, *_ in sections[:-1]:
            facts = (table.space(cell).name, cell)
            layout.flaw(lines.get(cell), violation.basis, "position-isolated", *facts)
    for cell, _ in table.tokens:
        if cell not in table.map:
            layout.flaw(("position", "tokens"), "3.3a", "position-no-space", cell)
    for cell in {*table.visited[:-1], *(cell for cell, _ in table.opened)}:
        if cell not in table.map and cell != table.heroes[table.active].cell:
            layout.flaw(("position", "this_turn"), "3.4b", "position-no-space", cell)


def _check_hero(layout: Layout, hero: Hero) -> None:
    table, at, name = layout.table, layout.paths[hero.seat], layout.table.name(hero.seat)
    printed = table.box.cards.heroes[hero.card].life
    if not 0 <= hero.life <= printed:
        layout.flaw((*at, "life"), "2a hero-card", "position-life", name, hero.life, printed)
    if hero.completed >= objective.QUESTS_TO_WIN:
        layout.flaw(at, "1a", "position-won", name)
    for resource in ("glory", "peril", "movement"):
        if getattr(hero, resource) < 0:
            layout.flaw((*at, resource), "3.5a resources", "position-negative", name, resource)
    has_received = hero.seat == table.active and table.phase != "reset"
    if not has_received and hero.movement > discard.MOST_SAVED:
        layout.flaw((*at, "movement"), "3.5a resources", "position-saved", name, hero.movement)
    if hero.out and hero.seat == table.active:
        layout.flaw(("position", "turn"), "1b defeat", "position-out-of-game", name)
    if hero.out and (hero.hand or any(hero.seat in (p.holder, p.owner) for p in table.pieces)):
        layout.flaw(at, "1b aftermath", "position-fallen-cards", name)
    if hero.cell not in table.map:
        layout.flaw((*at, "at"), "3.4b", "position-no-space", hero.cell)
    elif side := hero.on_exit:
        way = table.map[hero.cell].exit(side)
        locks = isinstance(way, Door) and way.type in ("locked", "confusing")
        if not (locks and table.map.joins(hero.cell, side)):
            layout.flaw((*at, "on_exit"), "6e", "position-no-lock", name, side)


def _check_holdings(layout: Layout, hero: Hero, knows_limits: bool) -> None:
    table, at, name = layout.table, layout.paths[hero.seat], layout.table.name(hero.seat)
    if (size := len(table.held(hero.seat, "pack"))) > attacks.PACK_SIZE:
        layout.flaw((*at, "pack"), "4f", "position-pack", name, size)
    cards, inventory = table.box.cards, table.held(hero.seat, "inventory")
    for card, copies in Counter(p.card for p in inventory if p.card in cards.treasures).items():
        if copies > 1:
            layout.flaw((*at, "inventory"), "7h", "position-second-copy", name, card)
    slotted = Counter(
        f"{cards.kind[piece.card]}s"
        for piece in inventory
        if not piece.host and cards.held[piece.card].duration == "permanent"
    )
    for kind in ("boons", "treasures") if knows_limits else ():
        if slotted[kind] > (limit := limit_of(table, hero.seat, kind)):
            facts = (name, slotted[kind], kind, limit)
            layout.flaw((*at, "inventory"), "7b", "position-over-limit", *facts)


def _check_piece(layout: Layout, piece: Piece) -> None:
    table, cards, at = layout.table, layout.table.box.cards, layout.paths[piece.label]
    if piece.card in cards.monsters and piece.wounds >= cards.monsters[piece.card].life:
        layout.flaw(at, _WOUNDS[piece.origin], "position-slain", piece.card, piece.wounds)
    if piece.origin == "map" and piece.cell is not None and piece.cell not in table.map:
        layout.flaw(at, "4j map-monster", "position-no-space", piece.cell)
    if piece.zone == "quest":
        _check_quest(layout, piece)
    elif piece.zone == "attached":
        _check_attachment(layout, piece)
    elif piece.zone == "inventory":
        _check_held(layout, piece)


def _check_quest(layout: Layout, piece: Piece) -> None:
    card, at = layout.table.box.cards.quests[piece.card], layout.paths[piece.label]
    if max(Counter(piece.progress).values(), default=0) >= len(card.steps):
        layout.flaw(at, "3.4j", "position-quest-done", card.name)
    if piece.holder == NOBODY and piece.progress and setup.becomes_personal(card.type):
        layout.flaw(at, "2g", "position-global-escort", card.name)
    if piece.holder != NOBODY and set(piece.progress) - {piece.holder}:
        layout.flaw(at, "2c", "position-not-their-quest", card.name)


def _check_attachment(layout: Layout, piece: Piece) -> None:
    cards, host = layout.table.box.cards, layout.table.piece(piece.host)
    card = cards.held[piece.card]
    suits = isinstance(card, BaneCard) == (host.zone == "pack")
    if not (card.duration == "attachment" and suits and cards.all[host.card].has(card.attaches_to)):
        layout.flaw(layout.paths[piece.label], "7d", "position-wrong-host", card.name, host.card)


def _check_held(layout: Layout, piece: Piece) -> None:
    table, cards, at = layout.table, layout.table.box.cards, layout.paths[piece.label]
    card = cards.held[piece.card]
    if card.duration != "permanent":
        clause = "7c" if card.duration == "instant" else "7d"
        layout.flaw(at, clause, f"position-{card.duration}", card.name)
    if piece.host:
        host = table.piece(piece.host).card
        storage, treasure = cards.treasures.get(host), cards.treasures.get(card.name)
        if not (storage and treasure and adventure_cards.takes(storage, treasure)):
            layout.flaw(at, "7k storage", "position-wrong-storage", card.name, host)
    stored = sum(other.host == piece.label for other in table.held(piece.holder, "inventory"))
    if card.name in cards.treasures and 0 < cards.treasures[card.name].storage < stored:
        facts = (card.name, stored, cards.treasures[card.name].storage)
        layout.flaw(at, "7k", "position-full-storage", *facts)
