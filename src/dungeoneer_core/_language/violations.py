"""Why something is not allowed, in English and Spanish, by the kind of violation."""

VIOLATIONS: dict[str, tuple[str, str]] = {
    "game-over": ("The game is over.", "La partida ha terminado."),
    "fallen": ("{0} is out of the game.", "{0} está fuera de la partida."),
    "not-at-table": ("{0} is not in play.", "{0} no está en juego."),
    "player-count": (
        "A game is for 2 to 4 players, not {0}.",
        "Se juega de 2 a 4 jugadores, no con {0}.",
    ),
    # When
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
    "no-peril-due": ("There is no Peril to assign.", "No hay Peligro que asignar."),
    "no-redistribution": (
        "Treasures are redistributed only when Storage is played or lost.",
        "Los Tesoros solo se redistribuyen al jugar o perder un Almacenamiento.",
    ),
    "no-draw-due": (
        "{0} has no such card to draw now: {1}.",
        "Ahora a {0} no le toca robar una carta así: {1}.",
    ),
    "not-now": ("{0} cannot be used at this moment.", "{0} no puede usarse en este momento."),
    "only-answer": (
        "Nothing that {0} can answer is about to take effect: it answers only another "
        "player's Bane or Encounter, of the sort that its text says.",
        "{0} no tiene ahora a qué responder: solo responde a una Perdición o un Encuentro "
        "ajenos, del tipo que diga su texto.",
    ),
    "only-before-dice": (
        "{0} is used in an attack or a Threat, before the dice.",
        "{0} se usa en un ataque o una Amenaza, antes de los dados.",
    ),
    "only-after-dice": (
        "{0} is used after the dice, before the result.",
        "{0} se usa tras los dados, antes del resultado.",
    ),
    # What is due first
    "due-window": (
        "Special actions are still being offered, in turn order.",
        "Aún se están ofreciendo acciones especiales, por orden de turno.",
    ),
    "due-roll": ("{0} must roll first.", "Antes debe tirar {0}."),
    "due-draw": (
        "{0} must draw an Adventure card first.",
        "Antes {0} debe robar una carta de Aventura.",
    ),
    "due-quest": ("{0} must draw a Quest first.", "Antes {0} debe robar una Misión."),
    "due-global-quest": (
        "A Global Quest must be turned up first.",
        "Antes hay que descubrir una Misión Global.",
    ),
    "due-hero": ("{0} must be dealt a Hero first.", "Antes {0} debe recibir un Héroe."),
    "due-upkeep": (
        "{0} must first pay the upkeep that is due, or take that card back.",
        "Antes {0} debe pagar el mantenimiento pendiente o recuperar esa carta.",
    ),
    "due-active-player": (
        "The others get their chance after {0}'s next action, or as the phase ends.",
        "Los demás tendrán ocasión tras la siguiente acción de {0}, o al terminar la fase.",
    ),
    "due-phase": (
        "{0} is choosing what to do in this phase.",
        "{0} está decidiendo qué hacer en esta fase.",
    ),
    "due-declaration": (
        "{0}'s Encounters must be resolved first.",
        "Antes deben resolverse los Encuentros de {0}.",
    ),
    "due-attack": ("{0} must make its attack first.", "Antes debe atacar {0}."),
    "due-retire": (
        "{0} must first say where the next surviving Monster goes.",
        "Antes {0} debe decir adónde va el siguiente Monstruo superviviente.",
    ),
    "due-pack-room": (
        "{0}'s Pack is full: one Monster must be discarded first.",
        "La Jauría de {0} está llena: antes hay que descartar un Monstruo.",
    ),
    "due-map-card": ("{0} must draw a Map card first.", "Antes {0} debe robar una carta de Mapa."),
    "due-placement": (
        "{0} must place the Map card first.",
        "Antes {0} debe colocar la carta de Mapa.",
    ),
    "due-payment": (
        "{0} must first pay, in one of the ways allowed.",
        "Antes {0} debe pagar de una de las formas permitidas.",
    ),
    "due-saving": (
        "{0} must first save 1 Movement, or pass.",
        "Antes {0} debe guardar 1 de Movimiento o pasar.",
    ),
    "due-discard": (
        "{0} has cards in hand, and must discard one card first.",
        "{0} tiene cartas en la mano y antes debe descartar una.",
    ),
    "due-fit": (
        "{0} must first arrange the Inventory within its limits.",
        "Antes {0} debe ajustar su Inventario a sus límites.",
    ),
    "due-escort": (
        "{0} must first take over an Escort under way, or pass.",
        "Antes {0} debe arrebatar una Escolta en curso o pasar.",
    ),
    "due-peril": (
        "{0} must first assign Peril to a Hero in the game.",
        "Antes {0} debe asignar el Peligro a un Héroe que siga en juego.",
    ),
    "due-choice": (
        "A card's effect is waiting for one of the choices it gives {0}.",
        "El efecto de una carta espera una de las opciones que le da a {0}.",
    ),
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
