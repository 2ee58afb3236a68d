"""What the game is waiting for, in English and Spanish. The only fact is who must act."""

DUE: dict[str, tuple[str, str]] = {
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
    "due-end": (
        'There is nothing to pass on. To go on, write "{0} ends the phase".',
        "Ahora no se puede pasar. Para seguir, escribe «{0} termina la fase».",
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
}

WAITING: dict[str, tuple[str, str]] = {
    kind.replace("due-", "wait-"): (
        en.replace("{0}", "{1}") + " {0} must wait for a chance to take special actions: "
        "between the actions of a Dungeonlord or Hero phase, or before the dice of a later roll.",
        es.replace("{0}", "{1}") + " {0} debe esperar una ocasión para acciones especiales: "
        "entre las acciones de una fase de Dungeonlord o de Héroe, o antes de los dados de una "
        "tirada posterior.",
    )
    for kind, (en, es) in DUE.items()
}
"""The same for a card that cannot be used meanwhile, which comes first among the facts."""
