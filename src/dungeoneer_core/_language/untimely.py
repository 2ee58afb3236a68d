"""Why this is not the time for something, in English and Spanish."""

from dungeoneer_core._language.due import DUE, WAITING

_TURN: dict[str, tuple[str, str]] = {
    "not-own-turn": ("It is not {0}'s turn.", "No es el turno de {0}."),
    "wrong-phase": (
        "That belongs to the {0:w} phase, and this is the {1:w} phase.",
        "Eso es de la fase de {0:w}, y esta es la de {1:w}.",
    ),
    "quest-done": (
        "{0} has completed a Quest, which ends the Hero phase.",
        "{0} ha completado una Misión, y eso termina su fase de Héroe.",
    ),
    "not-due": ("Nothing calls for that now.", "Ahora no toca eso."),
    "no-discard-due": (
        "No discard is due: a turn has one, and only for a player with cards in hand.",
        "No toca descartar: hay un descarte por turno, y solo si quedan cartas en la mano.",
    ),
    "no-upkeep-due": (
        "Upkeep is paid once, at the Reset of the player who played the card.",
        "El mantenimiento se paga una vez, en el Reinicio de quien jugó la carta.",
    ),
    "no-placement-due": (
        "No Map card has been drawn to place.",
        "No se ha robado ninguna carta de Mapa que colocar.",
    ),
    "no-global-quest-due": (
        "A Global Quest is turned up only when its place is empty.",
        "Solo se descubre una Misión Global cuando su sitio queda libre.",
    ),
    "no-take-over-due": (
        "Only the Hero who starts an attack and hits takes over an Escort, in place of the Wound.",
        "Solo arrebata una Escolta el Héroe que inicia un ataque y acierta, en lugar de herir.",
    ),
    "no-escort": ("{0} is not an Escort under way.", "{0} no es una Escolta en marcha."),
    "no-peril-due": (
        "There is no Peril to assign: it comes from the Wounds of a Monster's hit, once each.",
        "No hay Peligro que asignar: lo dan las Heridas del impacto de un Monstruo, una sola vez.",
    ),
    "no-peril-in-duel": (
        "There is no Peril to assign: an attack between Heroes yields none.",
        "No hay Peligro que asignar: un ataque entre Héroes no lo da.",
    ),
    "no-peril-from": (
        "There is no Peril to assign: {0} belongs to a Quest or a space, and yields none.",
        "No hay Peligro que asignar: {0} pertenece a una Misión o a un espacio, y no lo da.",
    ),
    "within-limits": (
        "{0}'s Inventory is within its limits, so no discard is due from it.",
        "El Inventario de {0} está dentro de sus límites, así que no toca descartar nada de él.",
    ),
    "no-roll-due": (
        "No attack or Threat calls for a roll now.",
        "Ahora ningún ataque ni Amenaza pide una tirada.",
    ),
    "exit-held-open": (
        "No roll is due: {1} stands on the exit that {0} came through, and holds it open.",
        "No toca tirar: {1} está sobre la salida por la que ha pasado {0}, y la mantiene abierta.",
    ),
    "exit-opened": (
        "No roll is due: the exit that {0} came through has already been opened this turn.",
        "No toca tirar: la salida por la que ha pasado {0} ya se ha abierto en este turno.",
    ),
    "exit-not-faced": (
        "No roll is due: {0} faces no exit that they were left on, or that a card takes them past.",
        "No toca tirar: {0} no afronta una salida sobre la que se quedó, ni la que le evita "
        "una carta.",
    ),
    "exit-of-entered": (
        "No roll is due: {0} faces the exit of the card left, not that of the card entered.",
        "No toca tirar: {0} afronta la salida de la carta que deja, no la de aquella en que entra.",
    ),
    "no-redistribution": (
        "Treasures are redistributed only when Storage is played or lost.",
        "Los Tesoros solo se redistribuyen al jugar o perder un Almacenamiento.",
    ),
    "no-draw-due": (
        "{0} has no such card to draw now: {1}.",
        "Ahora a {0} no le toca robar una carta así: {1}.",
    ),
}

_CARDS: dict[str, tuple[str, str]] = {
    "not-now": (
        "The dice are down: only rerolls and preventions are used now. {0} must wait for the "
        "result.",
        "Los dados ya están echados: ahora solo vale repetir una tirada o evitar un resultado. "
        "{0} debe esperar al resultado.",
    ),
    "roll-is-over": (
        "{0} is used before the dice, and {2} has already been resolved for {1}.",
        "{0} se usa antes de los dados, y {2} ya se ha resuelto para {1}.",
    ),
    "only-answer": (
        "No Bane or Encounter is about to take effect, so {0} has nothing to answer. "
        "A Response answers neither another Response nor its player's own card.",
        "No va a surtir efecto ninguna Perdición ni ningún Encuentro, así que {0} no tiene a qué "
        "responder. Una Respuesta no contesta a otra, ni a una carta de quien la juega.",
    ),
    "only-answer-if": (
        "{0} answers only another player's Bane or Encounter, and only if its own conditions "
        "hold then. No such card is about to take effect.",
        "{0} solo responde a una Perdición o un Encuentro ajenos, y solo si entonces se cumplen "
        "sus condiciones. No va a surtir efecto ninguna carta así.",
    ),
    "answers-own-card": (
        "{0} cannot answer {1}, which {2} also played.",
        "{0} no puede responder a {1}, que también ha jugado {2}.",
    ),
    "answer-too-early": (
        "It is too early for {0}: {1} is answered as its turn comes, after the declaration.",
        "Es pronto para {0}: a {1} se le responde cuando le llega la vez, tras la declaración.",
    ),
    "answer-must-wait": (
        "Another Response is being carried out, and {0} cannot answer or interrupt it.",
        "Se está resolviendo otra Respuesta, y {0} no puede contestarla ni interrumpirla.",
    ),
    "answer-too-late": (
        "It is too late for {0}: {1} has already begun to take effect.",
        "Es tarde para {0}: {1} ya ha empezado a surtir efecto.",
    ),
    "attack-unanswerable": (
        "{0} cannot answer {1}'s attack, which is neither a Bane nor an Encounter.",
        "{0} no puede responder al ataque de {1}, que no es una Perdición ni un Encuentro.",
    ),
    "threat-unanswerable": (
        "{0} cannot answer the Threat of {1}, which is neither a Bane nor an Encounter.",
        "{0} no puede responder a la Amenaza de {1}, que no es una Perdición ni un Encuentro.",
    ),
}

_DICE = {
    "before-dice": ("before the dice", "antes de los dados"),
    "after-dice": ("between the dice and the result", "entre los dados y el resultado"),
}
_CONTESTS = {
    "": ("an attack or a Threat", "un ataque o una Amenaza"),
    "-with": ("a {1:w} attack or Threat", "un ataque o una Amenaza de {1:w}"),
    "-attack": ("an attack", "un ataque"),
    "-attack-with": ("a {1:w} attack", "un ataque de {1:w}"),
    "-threat": ("a Threat", "una Amenaza"),
    "-threat-with": ("a {1:w} Threat", "una Amenaza de {1:w}"),
}
_PROVISOS = {"": ("", ""), "-if": (", if its conditions hold", ", si se cumplen sus condiciones")}

UNTIMELY: dict[str, tuple[str, str]] = {
    **_TURN,
    **_CARDS,
    **DUE,
    **WAITING,
    **{
        f"only-{moment}{sort}{mark}": (
            f"{{0}} is used only in {contest[0]}, {when[0]}{proviso[0]}.",
            f"{{0}} solo se usa en {contest[1]}, {when[1]}{proviso[1]}.",
        )
        for moment, when in _DICE.items()
        for sort, contest in _CONTESTS.items()
        for mark, proviso in _PROVISOS.items()
    },
}
