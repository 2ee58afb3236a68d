"""Why something is not allowed, in English and Spanish, by the kind of violation."""

from dungeoneer_core._language.unmet import UNMET
from dungeoneer_core._language.untimely import UNTIMELY

VIOLATIONS: dict[str, tuple[str, str]] = {
    "game-over": ("The game is over.", "La partida ha terminado."),
    "fallen": ("{0} is out of the game.", "{0} está fuera de la partida."),
    "not-at-table": ("{0} is not in play.", "{0} no está en juego."),
    "player-count": (
        "A game is for 2 to 4 players, not {0}.",
        "Se juega de 2 a 4 jugadores, no con {0}.",
    ),
    **UNTIMELY,
    **UNMET,
    # Costs
    "too-dear": ("{0} costs {1} {2:w}; {3} has {4}.", "{0} cuesta {1} de {2:w}; {3} tiene {4}."),
    "upkeep-too-dear": (
        "The upkeep of {0} is {1} {2:w}; {3} has {4}.",
        "El mantenimiento de {0} es {1} de {2:w}; {3} tiene {4}.",
    ),
    "no-movement": (
        "That costs {0} Movement; {1} has {2}.",
        "Eso cuesta {0} de Movimiento; {1} tiene {2}.",
    ),
    "too-few-treasures": (
        "{0} costs {1:Treasure|Treasures}; {2} has {3}.",
        "{0} cuesta {1:Tesoro|Tesoros}; {2} tiene {3}.",
    ),
    "too-few-charges": (
        "{0} needs {1:charge|charges}, and has {2}.",
        "{0} necesita {1:carga|cargas} y tiene {2}.",
    ),
    "own-peril": (
        "That is paid with an opponent's Peril, never with {0}'s own.",
        "Eso se paga con el Peligro de un oponente, nunca con el de {0}.",
    ),
    "wrong-payer": (
        "A card against {0} is paid with {0}'s Peril, not {1}'s.",
        "Una carta contra {0} se paga con su Peligro, no con el de {1}.",
    ),
    "no-payer": (
        "{0} needs an opponent whose Peril pays for it.",
        "{0} necesita un oponente cuyo Peligro lo pague.",
    ),
    # Cards
    "not-held": ("{0} does not have {1} there.", "{0} no tiene ahí {1}."),
    "not-in-hand": ("{0} does not have {1} in hand.", "{0} no tiene {1} en la mano."),
    "too-many-extras": ("{0} allows at most {1} extra.", "{0} admite como mucho {1} extra."),
    "no-choice-due": (
        "Nothing is being chosen now. A choice with one option is made without asking, "
        "and is not written.",
        "Ahora no hay nada que elegir. Si solo hay una opción, se toma sin preguntar "
        "y no se escribe.",
    ),
    "not-in-deck": (
        "{0} is not among the cards that can come up.",
        "{0} no está entre las cartas que pueden salir.",
    ),
    "not-hostile": ("{0} is not used against an opponent.", "{0} no se usa contra un oponente."),
    "not-spendable": (
        "{0} is not a Treasure that can be spent.",
        "{0} no es un Tesoro que pueda gastarse.",
    ),
    "not-that-way": ("{0} cannot be used in that way.", "{0} no puede usarse de esa forma."),
    "no-host": ("{0} must be attached to a card.", "{0} debe añadirse a una carta."),
    "wrong-host": ("{0} cannot be attached to {1}.", "{0} no puede añadirse a {1}."),
    "no-activation": ("{0} has nothing to activate.", "{0} no tiene nada que activar."),
    "not-ready": (
        "{0} has been used, and is not ready.",
        "{0} ya se ha usado y no está preparada.",
    ),
    "conditions-unmet": (
        "What {0} asks for does not hold now.",
        "Ahora no se cumple lo que pide {0}.",
    ),
    "no-room": (
        "{0} has no room: the limit of {1:w} is {2}.",
        "{0} no tiene hueco: su límite de {1:w} es {2}.",
    ),
    "second-copy": ("{0} already holds {1}.", "{0} ya tiene {1}."),
    "wrong-storage": ("{0} cannot hold {1}.", "{0} no puede guardar {1}."),
    "storage-full": ("{0} has no room left.", "En {0} ya no queda sitio."),
    "already-moved": (
        "{0} has already been moved in this redistribution.",
        "{0} ya se ha movido en esta redistribución.",
    ),
    "boon-stays": (
        "{0} is a Boon, and cannot be discarded by choice.",
        "{0} es una Bendición y no puede descartarse a voluntad.",
    ),
    "not-discardable": (
        "{0} is not in the hand or the Pack, and is no Treasure.",
        "{0} no está en la mano ni en la Jauría, ni es un Tesoro.",
    ),
    "spares-own-hero": (
        "This Bane cannot include {0}'s own Hero.",
        "Esta Perdición no puede incluir al Héroe de {0}.",
    ),
    # Encounters and attacks
    "declaration-closed": (
        "This turn's Encounters have already been declared.",
        "Los Encuentros de este turno ya se han declarado.",
    ),
    "out-of-order": (
        "{0} was declared after {1}, which goes first.",
        "{0} se declaró después de {1}, que va antes.",
    ),
    "other-victim": ("{0} attacks {1}, and nobody else.", "{0} ataca a {1} y a nadie más."),
    "no-attack-due": ("Nothing makes {0} attack now.", "Ahora nada hace atacar a {0}."),
    "monster-gone": (
        "{0} is not in play: it has not been played, or has since been cancelled or has left.",
        "{0} no está en juego: no se ha jugado, o después se ha anulado o se ha ido.",
    ),
    "monster-discarded": (
        "{0} is not in play: a Monster is discarded if it is cancelled or if its player falls.",
        "{0} no está en juego: un Monstruo se descarta si lo anulan o si cae su jugador.",
    ),
    "monster-in-pack": (
        "{0} is in {1}'s Pack, and in no space until it is played again.",
        "{0} está en la Jauría de {1}, y en ningún espacio hasta que vuelva a jugarse.",
    ),
    "monster-in-lair": (
        "{0} is not present until {1} is attempted, and then it attacks first.",
        "{0} no está presente hasta que se intenta {1}, y entonces ataca primero.",
    ),
    "victim-left": (
        "{1} is no longer in {0}'s space, so it does not attack.",
        "{1} ya no está en el espacio de {0}, que por eso no ataca.",
    ),
    "no-attack-now": (
        "No attack can start at this moment.",
        "En este momento no puede iniciarse un ataque.",
    ),
    "already-attacked": ("{0} has already attacked this turn.", "{0} ya ha atacado en este turno."),
    "nothing-saved": ("{0} saved no Movement.", "{0} no guardó Movimiento."),
    "not-here": ("{0} is not in {1}'s space.", "{0} no está en el espacio de {1}."),
    "attacks-self": ("{0} cannot attack their own Hero.", "{0} no puede atacar a su propio Héroe."),
    "unprovoked": ("{0} has not attacked {1} this turn.", "{0} no ha atacado a {1} en este turno."),
    "not-circled": ("{0}'s {1:w} is not circled.", "{0} no tiene {1:w} en un círculo."),
    "no-such-face": ("A die shows 1 to 6, not {0}.", "Un dado marca de 1 a 6, no {0}."),
    "bound-monster": (
        "{0} belongs to a Quest or a space, and goes to no Pack or hand.",
        "{0} pertenece a una Misión o a un espacio, y no va a ninguna Jauría ni mano.",
    ),
    "wounded-monster": (
        "{0} has {1:Wound|Wounds}, and cannot return to the hand.",
        "{0} tiene {1:Herida|Heridas} y no puede volver a la mano.",
    ),
    # The map
    "not-by-entrance": ("{0} is not beside the Entrance.", "{0} no está junto a la Entrada."),
    "not-drawn": (
        "The card to place is {1}, not {0}.",
        "La carta que hay que colocar es {1}, no {0}.",
    ),
    "occupied": ("There is a card there already.", "Ahí ya hay una carta."),
    "hero-on-card": (
        "{0} has a Hero on it, and cannot be moved away.",
        "{0} tiene un Héroe encima, y no puede trasladarse.",
    ),
    "isolated": (
        "That leaves a Map card with no way to the rest.",
        "Eso deja una carta de Mapa sin paso hacia las demás.",
    ),
    "wall-to-door": ("That puts a wall against an exit.", "Eso pone un muro contra una salida."),
    "closed": (
        "That leaves the map no free exit to grow from.",
        "Eso deja el mapa sin ninguna salida libre por la que crecer.",
    ),
    "pocket": (
        "That leaves free exits only into an enclosed hole.",
        "Eso solo deja salidas libres hacia un hueco encerrado.",
    ),
    "no-map-cards": ("No Map card is left.", "No quedan cartas de Mapa."),
    # The Hero
    "knocked-down": ("{0} is knocked down.", "El Héroe de {0} está tumbado."),
    "standing": ("{0} is not knocked down.", "El Héroe de {0} no está tumbado."),
    "wall": ("There is a wall to the {0:w}.", "Hay un muro al {0:w}."),
    "no-card-there": ("There is no Map card to the {0:w}.", "No hay carta de Mapa al {0:w}."),
    "obstacle-not-fired": (
        "It is not {0}'s turn, so the Obstacle does not act.",
        "No es el turno de {0}, así que el Obstáculo no se activa.",
    ),
    "not-own-quest": (
        "{0} is neither {1}'s Quest nor the Global one.",
        "{0} no es una Misión de {1} ni la Global.",
    ),
    "wrong-space": (
        "{0} must be attempted in: {1}. {2} is in {3}.",
        "{0} debe intentarse en: {1}. {2} está en {3}.",
    ),
    "quest-too-dear": ("{0} cannot pay what {1} asks.", "{0} no puede pagar lo que pide {1}."),
    "saves-too-much": (
        "At most 1 Movement is saved, not {0}.",
        "Se guarda como mucho 1 de Movimiento, no {0}.",
    ),
    "nothing-to-save": (
        "{0} has no Movement left to save.",
        "A {0} no le queda Movimiento que guardar.",
    ),
}
