"""Why a position is impossible, in English and Spanish."""

DEFECTS: dict[str, tuple[str, str]] = {
    "position-copies": (
        "{0} appears {1:time|times}, and the set has {2:copy|copies} to deal.",
        "{0} aparece {1:vez|veces}, y el conjunto tiene {2:copia|copias} para repartir.",
    ),
    "position-no-rivals": (
        "Fewer than two Heroes are left, so the game would be over.",
        "Quedan menos de dos Héroes, así que la partida habría terminado.",
    ),
    "position-won": (
        "{0} has completed three Quests, so the game would be over.",
        "{0} ha completado tres Misiones, así que la partida habría terminado.",
    ),
    "position-level": (
        "{0} cannot be at level {1} with {2:Quest|Quests} completed.",
        "{0} no puede tener nivel {1} con {2:Misión completada|Misiones completadas}.",
    ),
    "position-life": (
        "{0} has {1} Life, and their card allows 0 to {2}.",
        "{0} tiene {1} de Vida, y su carta admite de 0 a {2}.",
    ),
    "position-negative": ("{0} has less than 0 {1:w}.", "{0} tiene menos de 0 de {1:w}."),
    "position-saved": (
        "{0} has {1} Movement between turns, and only 1 can be saved.",
        "{0} tiene {1} de Movimiento entre turnos, y solo se puede guardar 1.",
    ),
    "position-out-of-game": (
        "{0} is out of the game, so it cannot be their turn.",
        "{0} está fuera de la partida, así que no puede ser su turno.",
    ),
    "position-fallen-cards": (
        "{0} is out of the game, but still has cards.",
        "{0} está fuera de la partida, pero conserva cartas.",
    ),
    "position-no-space": ("No Map card lies at {0}.", "No hay ninguna carta de Mapa en {0}."),
    "position-no-lock": (
        "{0} cannot be on the {1:w} exit: it is no locked or confusing exit to another card.",
        "{0} no puede estar sobre la salida {1:w}: no es cerrada ni confusa, o no da a otra carta.",
    ),
    "position-no-entrance": ("The map has no Entrance.", "El mapa no tiene Entrada."),
    "position-same-cell": ("{0} and {1} are both at {2}.", "{0} y {1} están a la vez en {2}."),
    "position-isolated": (
        "{0} at {1} is cut off from the rest of the map.",
        "{0}, en {1}, no tiene comunicación con el resto del mapa.",
    ),
    "position-wall-to-door": (
        "The map has a wall against an exit, which this game's options forbid.",
        "El mapa tiene un muro contra una salida, y las opciones de esta partida lo prohíben.",
    ),
    "position-closed": (
        "The map is closed, with Map cards still to be placed.",
        "El mapa está cerrado, y aún quedan cartas de Mapa por colocar.",
    ),
    "position-pocket": (
        "The map's only open exits face an enclosed hole, with Map cards still to be placed.",
        "Las salidas libres solo dan a un hueco encerrado, y aún quedan cartas de Mapa.",
    ),
    "position-placing": (
        "No Map card is placed in the {0:w} phase.",
        "En la fase de {0:w} no se coloca ninguna carta de Mapa.",
    ),
    "position-pack": (
        "{0} has {1} Monsters in the Pack.",
        "{0} tiene {1} Monstruos en la Jauría.",
    ),
    "position-slain": (
        "{0} would have fallen with {1:Wound|Wounds}.",
        "{0} habría caído con {1:Herida|Heridas}.",
    ),
    "position-over-limit": (
        "{0} is over the limit on {2:w}: {1}, with room for {3}.",
        "{0} supera el límite de {2:w}: tiene {1}, con sitio para {3}.",
    ),
    "position-second-copy": ("{0} holds {1} twice.", "{0} tiene dos copias de {1}."),
    "position-instant": (
        "{0} is an Instant, and does not stay in an Inventory.",
        "{0} es una carta Instantánea, y no se queda en un Inventario.",
    ),
    "position-attachment": (
        "{0} is an Attachment, and has no host.",
        "{0} es un Accesorio, y no tiene carta portadora.",
    ),
    "position-wrong-host": ("{0} cannot be attached to {1}.", "{0} no puede ir sobre {1}."),
    "position-no-storage": (
        "{0} is stored in {1}, which is not in that Inventory.",
        "{0} se guarda en {1}, que no está en ese Inventario.",
    ),
    "position-wrong-storage": ("{1} cannot hold {0}.", "{1} no puede guardar {0}."),
    "position-full-storage": (
        "{0} holds {1} Treasures, and has room for {2}.",
        "{0} guarda {1} Tesoros, y tiene sitio para {2}.",
    ),
    "position-own-bane": (
        "{0} would lie in its victim's Inventory, not in that of {1}, who played it.",
        "{0} estaría en el Inventario de su víctima, no en el de {1}, que jugó la carta.",
    ),
    "position-kept-bane": (
        "{0} is kept by whoever plays it, and {1} did not.",
        "{0} se queda con quien juega la carta, y no fue {1}.",
    ),
    "position-own-peril": (
        "{0} cannot have been paid for with its own player's Peril.",
        "{0} no puede haberse pagado con el Peligro de quien jugó la carta.",
    ),
    "position-quest-done": (
        "Every step of {0} is done, so it would have left the table.",
        "Todos los pasos de {0} están hechos, así que ya no estaría en la mesa.",
    ),
    "position-global-escort": (
        "{0} has been started, so it would no longer be the Global Quest.",
        "{0} está empezada, así que ya no sería la Misión Global.",
    ),
    "position-not-their-quest": (
        "{0} is a Personal Quest, and only its holder has progress on it.",
        "{0} es una Misión Personal, y solo progresa en ella quien la tiene.",
    ),
    "position-no-monster": (
        "{0} has no Monster left to wound.",
        "A {0} no le queda ningún Monstruo que herir.",
    ),
    "position-too-early": (
        'It is too early for "{0}" in the {1:w} phase.',
        "En la fase de {1:w} es pronto para «{0}».",
    ),
    "position-no-foe": ("{0} cannot have attacked {1}.", "{0} no puede haber atacado a {1}."),
    "position-attacked-twice": (
        "{0} cannot have attacked twice in one turn.",
        "{0} no puede haber atacado dos veces en un turno.",
    ),
    "position-unprovoked": (
        "{0} cannot have attacked {1} before being attacked by it.",
        "{0} no puede haber atacado a {1} sin recibir antes su ataque.",
    ),
}
