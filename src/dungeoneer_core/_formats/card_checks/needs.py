"""What each word of the vocabulary needs around it. A word that is not here needs nothing."""

from dungeoneer_core._formats.spelling import Text
from dungeoneer_core._model import effects as e

TARGET_NEEDS: dict[str, tuple[str, ...]] = {
    "subject": ("subject",),
    "foe": ("subject", "foe"),
    "attacker": ("attack",),
    "defender": ("attack",),
    "heroes-here": ("subject",),
    "monsters-here": ("subject",),
    "chosen-monster": ("subject",),
    "chosen-here": ("subject",),
}
TEST_NEEDS: dict[str, tuple[str, ...]] = {
    "own-turn": ("subject",),
    "wounded": ("subject",),
    "knocked-down": ("subject", "hero"),
    "in-space": ("subject",),
    "attacking": ("subject", "attacking"),
    "defending": ("subject", "in-attack"),
    "in-attack": ("subject", "in-attack"),
    "in-threat": ("subject", "threat"),
    "losing": ("subject", "result"),
    "facing": ("subject", "foe"),
    "answering": ("answer",),
    "targeted": ("subject", "hero", "answer"),
}
COUNT_NEEDS: dict[str, tuple[str, ...]] = {
    "space-tokens": ("subject",),
    "monsters": ("subject",),
    "inventory": ("subject", "hero"),
    "foe-cost": ("subject", "foe", "monster-foe"),
    "level": ("subject", "hero"),
    "wounds": ("subject",),
    "glory": ("subject", "hero"),
    "peril": ("subject", "hero"),
}
EFFECT_NEEDS: dict[type, tuple[str, ...]] = {
    e.Reroll: ("dice",),
    e.Cancel: ("answer",),
    e.Summon: ("subject",),
}
ABOUT_THE_SUBJECT = (("on", "space"), ("which", "here"), ("by", "subject"))
"""Keys and values with which any effect needs a subject."""

TEST_FIELDS: dict[str, tuple[str, ...]] = {
    "in-space": ("tag",),
    "attacking": ("score",),
    "defending": ("score",),
    "in-attack": ("score",),
    "in-threat": ("score",),
    "facing": ("tag",),
    "answering": ("tag",),
    "at-least": ("of", "amount"),
}
"""The keys that a test reads, besides `is` and `not`."""
TEST_REQUIRES = {"in-space": "tag", "at-least": "of"}

TAGGED: dict[str, tuple[str, ...]] = {
    "in-space": ("map",),
    "facing": ("hero", "monster"),
    "answering": ("bane", "monster", "trap"),
    "spaces": ("map",),
    "monsters": ("monster",),
    "inventory": ("bane", "boon", "treasure"),
}
"""The tests and counts that read a tag, and the kinds of card in which they look for it."""

FOR_HEROES = (
    *(e.KnockDown, e.Gain, e.Drain, e.Move, e.Teleport, e.OpenExit),
    *(e.Draw, e.Steal, e.SwapQuests, e.PassWalls, e.RaiseLimit),
)
FOR_MONSTERS = (e.ReturnMonster,)
FOR_OTHERS = (e.Steal, e.SwapQuests)
"""Effects between the player's Hero and another."""

CONTINUOUS_TARGETS = (
    *("subject", "heroes-here", "monsters-here"),
    *("foe", "all-heroes", "opponents", "own-monsters"),
)
MAP_TARGETS = CONTINUOUS_TARGETS[:3]

_FIGHTS = '"attacked", "hit", "is-hit", "victory", "always", "activate"'
_IN_ATTACK: Text = (
    f'an attack, and none can be under way here; use {_FIGHTS} or timing = "anytime"',
    f'un ataque, y aquí no puede haber ninguno; usa {_FIGHTS} o timing = "anytime"',
)
LACKS: dict[str, Text] = {
    "subject": (
        'a subject and its space, which a Bane with aim = "table" lacks when it is played; '
        'give a target such as "all-heroes" or "chosen-hero"',
        'un sujeto y su espacio, y una Perdición con aim = "table" no los tiene al jugarse; '
        'indica un objetivo como "all-heroes" o "chosen-hero"',
    ),
    "hero": (
        "a Hero as the subject, and here the subject is a Monster",
        "un Héroe como sujeto, y aquí el sujeto es un Monstruo",
    ),
    "foe": (
        f'a foe, and there can be none here; use {_FIGHTS}, or a timing other than "phase"',
        f'un enemigo, y aquí no puede haberlo; usa {_FIGHTS}, o un timing distinto de "phase"',
    ),
    "monster-foe": (
        "a Monster as the foe, and a Monster's foe is always a Hero",
        "un Monstruo como enemigo, y el enemigo de un Monstruo siempre es un Héroe",
    ),
    "attack": _IN_ATTACK,
    "in-attack": _IN_ATTACK,
    "unrolled": (
        'to come before the dice, when the scores are fixed; use "attacked" or "always"',
        'llegar antes de los dados, cuando se fijan las puntuaciones; usa "attacked" o "always"',
    ),
    "attacking": (
        "an attack by the subject, and none can be under way here",
        "un ataque del sujeto, y aquí no puede haber ninguno",
    ),
    "threat": (
        'a Threat, and none can be under way here; use "always", "activate" or timing = "anytime"',
        'una Amenaza, y aquí no puede haberla; usa "always", "activate" o timing = "anytime"',
    ),
    "lasting": (
        "an attack or Threat to last for, and none can be under way here; use "
        '"attacked", "hit", "is-hit", "activate" or timing = "anytime", or else "always"',
        "un ataque o una Amenaza en curso, y aquí no puede haberlos; usa "
        '"attacked", "hit", "is-hit", "activate" o timing = "anytime", o bien "always"',
    ),
    "result": (
        "the dice to be down, and this cannot happen then; only a reroll, or a prevention for "
        "the attack, is played or activated after the dice",
        "los dados ya lanzados, y esto no puede ocurrir entonces; tras los dados solo se juega "
        "o se activa una repetición, o una prevención para el ataque",
    ),
    "dice": (
        'a die just rolled: it belongs in an activation or a play with timing = "anytime", '
        "outside any Threat and with no modifier that must come before the dice",
        'un dado recién lanzado: va en una activación o en una jugada con timing = "anytime", '
        "fuera de toda Amenaza y sin modificadores que deban preceder a los dados",
    ),
    "answer": (
        'a Response: give the card timing = "response", or the activation response = true',
        'una Respuesta: pon timing = "response" en la carta, o response = true en la activación',
    ),
}
"""How a message goes on after "needs"."""
