"""Adding one card to a small set, and hearing what is said of it."""

from dungeoneer_core._formats.cardsets import cards_at
from dungeoneer_core._formats.documents import parse_document
from dungeoneer_core._model.errors import Unreadable

BASE = """
[cards]
extends = "none"
maps = { name = "Gate", es = "Portón", type = "entrance", north = "open", tags = "crypt" }
monsters = [{ name = "Rat", melee = 1, tags = "undead" }, { name = "King", melee = 1, copies = 0 }]
treasures = { name = "Ring" }
"""
KINDS = {
    "hero": ("heroes", "speed = [1, 1, 1, 1], circled = []"),
    "monster": ("monsters", "melee = 1"),
    "map": ("maps", 'north = "open"'),
    "trap": ("traps", ""),
    "bane": ("banes", ""),
    "table": ("banes", 'aim = "table"'),
    "graft": ("banes", 'duration = "attachment", attaches_to = "monster"'),
    "boon": ("boons", ""),
    "instant": ("boons", 'duration = "instant"'),
    "anytime": ("boons", 'duration = "instant", timing = "anytime"'),
    "response": ("boons", 'duration = "instant", timing = "response"'),
    "treasure": ("treasures", ""),
    "quest": ("quests", 'type = "effect", steps.space = "crypt"'),
}
HEAL, BOOST = '{ do = "heal" }', '{ do = "change-score", amount = 1 }'
BRIEF = '{ do = "change-score", amount = 1, duration = "attack" }'


def read(section, *keys):
    document = parse_document(BASE)
    cards = document.data["cards"]
    given = ", ".join(filter(None, keys))
    card = {"name": "New", **parse_document(f"card = {{ {given} }}").data["card"]}
    earlier = cards.get(section, [])
    cards[section] = [*(earlier if isinstance(earlier, list) else [earlier]), card]
    return cards_at(document, ("cards",), None)


def said(section, *keys):
    try:
        read(section, *keys)
    except Unreadable as error:
        problems = error.problems
    else:
        return []
    assert all(problem.card and problem.es != problem.en for problem in problems)
    return [problem.en for problem in problems]


def ability(when, effects, more=""):
    return f'abilities = {{ when = "{when}", effects = [{effects}], {more} }}'


def do(word, more=""):
    return f'{{ do = "{word}", {more} }}'


def when(test, more=""):
    return f'if = {{ is = "{test}", {more} }}'


def counted(count, more=""):
    return do("heal", f'amount = {{ count = "{count}", {more} }}')
