"""Tables to draw."""

import json

from dungeoneer_core.records import Record, verify

OPEN = dict.fromkeys(("north", "east", "south", "west"), "open")


def threat(kind, score, rating):
    return {"type": kind, "score": score, "rating": rating}


CARDS = {
    "extends": "none",
    "name": "drawn",
    "maps": [
        {"name": "Gate", "es": "Portón", "type": "entrance", **OPEN},
        {
            "name": "Hall of Four Doors",
            "es": "Sala de las Cuatro Puertas",
            "glory": 2,
            "peril": 3,
            "north": threat("trapped", "speed", 5),
            "east": threat("locked", "melee", 6),
            "south": threat("treacherous", "speed", 4),
            "west": threat("confusing", "magic", 7),
        },
        {
            "name": "Chasm",
            "es": "Sima",
            "peril": 1,
            "hazard": 2,
            "west": "open",
            "south": "open",
            "obstacles": [threat("pit", "speed", 8), threat("spikes", "speed", 9)],
        },
        {"name": "Gallery", "type": "passage", "copies": 30, "east": "open", "west": "open"},
        {"name": "Cell", "es": "Celda", "south": "open"},
    ],
    "monsters": [
        {"name": "Ogre", "es": "Ogro", "copies": 3, "life": 3, "melee": 3},
        {"name": "Warden", "es": "Guardián", "copies": 0, "life": 4, "melee": 2},
    ],
    "treasures": [{"name": "Lamp", "es": "Farol"}, {"name": "Secret Key", "es": "Llave Secreta"}],
}
POSITION = {
    "map": ["Hall of Four Doors at 0,1", "Chasm at 1,1", "Gallery at -1,0"],
    "tokens": {"-1,0": 2},
    "monsters": [{"card": "Warden", "at": "-1,0", "wounds": 1}],
    "this_turn": {"opened": ["0,1 east"]},
    "heroes": {
        "Ana": {"at": "0,1", "on_exit": "east", "movement": 0, "life": 4, "hand": ["Secret Key"]},
        "Luis": {
            "at": "1,1",
            "knocked_down": True,
            "inventory": ["Lamp"],
            "pack": [{"card": "Ogre", "wounds": 2}],
        },
    },
}


def record_text(position=POSITION, cards=CARDS, actions=()):
    return json.dumps({"format": 1, "cards": cards, "position": position, "actions": actions})


def game_of(position=POSITION, cards=CARDS, actions=()):
    verdict = verify(Record.parse(record_text(position, cards, actions)))
    assert verdict.ok, verdict.violations
    return verdict.game


AWKWARD = (
    '</text><script>alert("x")</script>',
    "]]> & &lt; <!--",
    "\x1b[2J\x9b1m\x00\n\r\t\ufffe\ud800\u202e",
    "龍の巣と長い長い地下の回廊",
    "Cre\u0300me bru\u0302le\u0301e",
    "W" * 200,
    " ",
)
