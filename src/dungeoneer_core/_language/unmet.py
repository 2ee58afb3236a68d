"""Why a card or a Quest asks for more than is so, in English and Spanish.

"unmet-X" is for a condition X that is false, and "unmet-not-X" for a negated one that is true.
The first fact of either is the card.
"""

from itertools import combinations

# Each state of affairs, with a | where a denial goes.
_STATES: dict[str, tuple[str, str]] = {
    "own-turn": ("it is |{1}'s turn", "|es el turno de {1}"),
    "wounded": ("{1} is |wounded", "{1} |tiene Heridas"),
    "knocked-down": ("{1} is |knocked down", "el Héroe de {1} |está tumbado"),
    "in-space": ("{1}'s space is |{2:t}", "el espacio de {1} |es {2:t}"),
    "attacking": ("{1} is |attacking", "{1} |está atacando"),
    "attacking-with": ("{1} is |attacking with {2:w}", "{1} |está atacando con {2:w}"),
    "defending": ("{1} is |being attacked", "{1} |está recibiendo un ataque"),
    "defending-with": (
        "{1} is |being attacked with {2:w}",
        "{1} |está recibiendo un ataque de {2:w}",
    ),
    "in-attack": ("{1} is |in an attack", "{1} |está en un ataque"),
    "in-attack-with": ("{1} is |in a {2:w} attack", "{1} |está en un ataque de {2:w}"),
    "in-threat": ("{1} is |facing a Threat", "{1} |está afrontando una Amenaza"),
    "in-threat-with": (
        "{1} is |facing a {2:w} Threat",
        "{1} |está afrontando una Amenaza de {2:w}",
    ),
    "losing": ("{1} is |losing a roll", "{1} |va perdiendo una tirada"),
    "facing": ("{1} is |facing a foe", "{1} |tiene un enemigo enfrente"),
    "sort": ("{1} is |{2:t}", "{1} |es {2:t}"),
    "targeted": ("{2} was |played against {1}", "{2} |se ha jugado contra {1}"),
    "under-way": ("{1} has |begun this Quest", "{1} |ha empezado esta Misión"),
}

# What a card asks for without stating it as a condition, and so never negates.
_IMPLIED: dict[str, tuple[str, str]] = {
    "contest": ("{1} is in no attack or Threat", "{1} no está en ningún ataque ni Amenaza"),
    "own-roll": (
        "the Threat being rolled is {2}'s, not {1}'s",
        "la Amenaza en curso es de {2}, no de {1}",
    ),
    "score": ("this is a {1:w} roll, not a {2:w} one", "esta tirada es de {1:w}, no de {2:w}"),
    "modifiers": (
        "none of its modifiers applies to this {2:w} roll of {1}'s",
        "ninguno de sus modificadores se aplica a esta tirada de {2:w} de {1}",
    ),
}

_COUNTS: dict[str, tuple[str, str]] = {
    "extra": ("the extras paid", "los extras pagados"),
    "card-tokens": ("the tokens on the card", "las fichas de la carta"),
    "space-tokens": ("the tokens in the space", "las fichas del espacio"),
    "spaces": ("spaces on the map", "espacios del mapa"),
    "monsters": ("Monsters in the space", "Monstruos del espacio"),
    "inventory": ("cards in the Inventory", "cartas del Inventario"),
    "foe-cost": ("the foe's cost", "el coste del enemigo"),
    "level": ("the level", "el nivel"),
    "wounds": ("Wounds", "las Heridas"),
    "glory": ("Glory", "la Gloria"),
    "peril": ("Peril", "el Peligro"),
}

_PRICES: dict[str, tuple[str, str]] = {
    "glory": ("{#} Glory", "{#} de Gloria"),
    "movement": ("{#} Movement", "{#} de Movimiento"),
    "treasures": ("{#:Treasure|Treasures}", "{#:Tesoro|Tesoros}"),
}


def _condition(en: str, es: str) -> tuple[str, str]:
    return f"A condition of {{0}} is not met: {en}.", f"No se cumple una condición de {{0}}: {es}."


def _count(what: tuple[str, str], en: str, es: str) -> tuple[str, str]:
    return (
        f"{{0}} counts {what[0]}: for {{1}} that comes to {{2}}, and it asks for {en}.",
        f"{{0}} cuenta {what[1]}: para {{1}} sale {{2}}, y pide {es}.",
    )


def _price(currencies: tuple[str, ...]) -> tuple[str, str]:
    """After the player and the Quest come two facts for each currency: asked, and held."""
    en, es = [], []
    for number, currency in enumerate(currencies, 1):
        asked = [price.replace("#", str(2 * number)) for price in _PRICES[currency]]
        en.append(f"{asked[0]}, and {{0}} has {{{2 * number + 1}}} to spend")
        es.append(f"{asked[1]}, y {{0}} dispone de {{{2 * number + 1}}}")
    return f"{{1}} asks for {'; or '.join(en)}.", f"{{1}} pide {'; o bien '.join(es)}."


UNMET: dict[str, tuple[str, str]] = {
    **{
        f"unmet-{name}": _condition(en.replace("|", "not "), es.replace("|", "no "))
        for name, (en, es) in _STATES.items()
    },
    **{
        f"unmet-not-{name}": _condition(en.replace("|", ""), es.replace("|", ""))
        for name, (en, es) in _STATES.items()
    },
    **{f"unmet-{name}": _condition(*cause) for name, cause in _IMPLIED.items()},
    **{f"unmet-{name}": _count(what, "{3} or more", "{3} o más") for name, what in _COUNTS.items()},
    **{
        f"unmet-not-{name}": _count(what, "less than {3}", "menos de {3}")
        for name, what in _COUNTS.items()
    },
    **{
        "-".join(("quest-too-dear", *currencies)): _price(currencies)
        for size in range(1, len(_PRICES) + 1)
        for currencies in combinations(_PRICES, size)
    },
}
