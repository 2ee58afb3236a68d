import json
import re

import pytest
from msgspec.structs import replace

from dungeoneer_core._formats import limits
from dungeoneer_core._formats.cardsets import (
    STARTER_FILE,
    cards_at,
    cards_data,
    cards_from_data,
    fingerprint,
    load_cards,
    review_cards,
    starter_cards,
)
from dungeoneer_core._formats.documents import parse_document
from dungeoneer_core._formats.writing import to_toml
from dungeoneer_core._model.cards import CardSet, Cost, MonsterCard
from dungeoneer_core._model.errors import Unreadable

TOP = 'format = 1\nname = "mine"\n'
RAT = '[[monsters]]\nname = "Rat"\nes = "Ratón"\ntags = ["cave-dweller"]\nmelee = 1\n'


@pytest.fixture
def write(tmp_path):
    def write(text, name="set.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


def problems(path):
    with pytest.raises(Unreadable) as caught:
        load_cards(path)
    return caught.value.problems


def test_the_starter_set_passes_every_check_and_reads_alike_both_ways():
    assert review_cards(STARTER_FILE) == (starter_cards(), [])


def test_a_set_written_out_reads_back_equal(write):
    data = cards_data(starter_cards())
    assert cards_from_data(data) == starter_cards()
    assert load_cards(write(to_toml(data))) == starter_cards()
    assert load_cards(write(json.dumps(data), "set.json")) == starter_cards()


def test_a_set_in_capitals_is_the_same_set(write):
    shouted = write(STARTER_FILE.read_text(encoding="utf-8").upper())
    assert fingerprint(load_cards(shouted)) == fingerprint(starter_cards())


def test_a_set_adds_to_replaces_and_removes_from_the_one_it_extends(write):
    others = '[[monsters]]\nname = "Bat"\nmelee = 1\n[[monsters]]\nname = "Cat"\nmelee = 1\n'
    write(TOP + RAT + others, "sets/base.toml")
    write(TOP + 'extends = "base.toml"\nremove = "raton"', "sets/middle.toml")
    new = '[[monsters]]\nname = "Ox"\nmelee = 4\n[[monsters]]\nname = "bat"\nmelee = 3'
    cards = load_cards(write(TOP + 'extends = "sets/middle.toml"\n' + new))
    assert [(card.name, card.melee) for card in cards.monsters] == [
        ("bat", 3),
        ("Cat", 1),
        ("Ox", 4),
    ]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("CAVE dweller", "cave-dweller"), ("rat", "Rat"), ("raton", "Rat"), ("Monster", "monster")],
)
def test_a_reference_takes_the_spelling_of_what_it_names(write, typed, meant):
    effect = f'{{ do = "extra-wounds", against = "{typed}" }}'
    boon = (
        f'[[boons]]\nname = "Bane of Rats"\nabilities = {{ when = "always", effects = {effect} }}'
    )
    cards = load_cards(write(TOP + RAT + boon))
    assert cards.boons[0].abilities[0].effects[0].against == meant
    assert cards.monsters[0].has(meant)


def test_mistakes_of_every_sort_come_at_once_with_line_and_card(write):
    text = (
        'format = 1\nname = "mine"\ncolour = 1\nextends = "starter"\nremove = ["Long Hal"]\n'
        '[[monsters]]\nname = "Ogre"\nmelle = 1\ncopies = 0\n'
        '[[quests]]\nname = "Hunt"\ntype = "slay"\nsteps = { space = "crypts", slay = "Ogre" }\n'
        '[[traps]]\nname = "Net"\n[[traps.abilities]]\nwhen = "enter"\neffects.do = "wound"\n'
    )
    found = problems(write(text))
    assert [(p.line, p.card) for p in found] == [
        (3, ""),
        (5, ""),
        (8, "Ogre"),
        (13, "Hunt"),
        (17, "Net"),
    ]
    assert 'did you mean "Long Hall"' in found[1].en
    assert 'did you mean "crypt"' in found[3].en


def test_a_mistake_in_an_extended_file_is_reported_in_that_file(write):
    base = write(TOP + '[[maps]]\nname = "Cell"', "base.toml")
    (problem,) = problems(write(TOP + 'extends = "base.toml"'))
    assert (problem.file, problem.line) == (str(base), 3)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("format = 2\nnovelty = 1", 1, "upgrade"),
        ('name = "mine"', None, "format = 1 is missing"),
        ("format = 1", None, "name"),
        (TOP + 'extends = "set.toml"', 3, "circle"),
        (TOP + 'extends = "startr"', 3, 'did you mean "starter"'),
        (TOP + 'extends = "."', 3, "no card file"),
        (
            TOP + 'extends = "starter"\nremove = "Ink Wyrm"',
            4,
            'needs "Ink Wyrm", which is removed here',
        ),
        (TOP + '[[monster]]\nname = "Rat"', 3, 'did you mean "monsters"'),
        (TOP + RAT + RAT.replace("Ratón", "Rata"), 9, "taken"),
        (TOP + "traps = [" + "{}," * (limits.MAX_CARDS + 1) + "]", 3, "limit"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_faulty_file_is_refused_with_one_cause(write, text, line, cause):
    (problem,) = problems(write(text))
    assert problem.line == line
    assert cause in problem.en


def test_a_chain_of_extends_has_a_limit(write):
    paths = [write(TOP, "0.toml")]
    paths += [
        write(f'{TOP}extends = "{n}.toml"', f"{n + 1}.toml") for n in range(limits.MAX_EXTENDS)
    ]
    assert load_cards(paths[-2]) == CardSet(name="mine")
    assert "limit" in problems(paths[-1])[0].en


def test_a_record_names_its_cards_or_spells_them_out(write, tmp_path):
    def cards(text, folder=tmp_path):
        return cards_at(parse_document(text), ("cards",), folder)

    write(TOP + RAT)
    inline = 'cards.monsters = [{ name = "Rat", melee = 1 }]'
    assert cards("format = 1") == cards('cards = "Starter"') == starter_cards()
    assert len(cards('cards = "set.toml"').cards) == 1
    assert len(cards(inline).cards) == len(starter_cards().cards) + 1
    assert len(cards(inline + '\ncards.extends = "none"').cards) == 1
    with pytest.raises(Unreadable, match="only be named from a file"):
        cards('cards = "set.toml"', None)
    with pytest.raises(Unreadable, match="must be"):
        cards("cards = 3")


def test_the_fingerprint_follows_the_cards_and_nothing_else():
    rat = MonsterCard(name="Rat", tags=("a", "b"), melee=1, cost=2)
    bat = MonsterCard(name="Bat", melee=1)

    class Later(MonsterCard, frozen=True, kw_only=True):
        flies: bool = False

    def mark(*monsters, name="mine"):
        return fingerprint(CardSet(name=name, monsters=monsters))

    assert re.fullmatch("[0-9a-f]{16}", mark(rat, bat))
    assert mark(rat, bat) == mark(bat, rat, name="yours")
    assert mark(rat) == mark(replace(rat, cost=Cost(peril=2), tags=("b", "a")))
    assert mark(bat) == mark(Later(name="Bat", melee=1, circled=tuple(["melee"])))  # noqa: C409
    assert len({mark(rat), mark(replace(rat, melee=2)), mark(replace(rat, copies=2))}) == 3


def test_the_fingerprint_of_a_set_never_changes():
    # SHA-256 of: ["monster", {"melee": 1, "name": "bat"}]
    cards = CardSet(name="mine", monsters=(MonsterCard(name="Bat", melee=1),))
    assert fingerprint(cards) == "b4e77c15e22a6bb7"
