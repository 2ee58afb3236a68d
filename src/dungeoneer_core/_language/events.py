"""What happened, in English and Spanish, by the kind of event."""

EVENTS: dict[str, tuple[str, str]] = {
    # Set-up
    "entrance": ("{1} Heroes stand in {0}.", "{1} Héroes esperan en {0}."),
    "takes-hero": (
        "{0} is {1}, at level 1 with {2} Life.",
        "{0} es {1}, de nivel 1 y con {2} de Vida.",
    ),
    "starts-with": (
        "{0} starts with {1} Glory and {2} Peril.",
        "{0} empieza con {1} de Gloria y {2} de Peligro.",
    ),
    "takes-quest": ("{0} takes the Quest {1}.", "{0} recibe la Misión {1}."),
    "global-quest": ("{0} is the Global Quest.", "{0} es la Misión Global."),
    # The turn
    "turn": ("Turn {0}: {1}. Exits close.", "Turno {0}: {1}. Las salidas se cierran."),
    "phase": ("{0} begins the {1:w} phase.", "{0} empieza la fase de {1:w}."),
    "ready": ("{0} is ready again.", "{0} puede usarse de nuevo."),
    "expired": ("The effect of {0} on {1} ends.", "Termina el efecto de {0} sobre {1}."),
    "receives": ("{0} receives {1} Movement.", "{0} recibe {1} de Movimiento."),
    "saves": ("{0} saves 1 Movement.", "{0} guarda 1 de Movimiento."),
    "phase-cut-short": (
        "The Quest ends {0}'s Hero phase.",
        "La Misión pone fin a la fase de Héroe de {0}.",
    ),
    # Resources
    "gains": ("{0} gains {1} {2:w}, and has {3}.", "{0} gana {1} de {2:w} y tiene {3}."),
    "loses": (
        "{0} gives up {1} {2:w}, and has {3}.",
        "{0} entrega {1} de {2:w} y se queda con {3}.",
    ),
    "collects": (
        "{0} collects {1} Glory and {2} Peril from {3}.",
        "{0} obtiene {1} de Gloria y {2} de Peligro en {3}.",
    ),
    # Cards
    "draws": ("{0} draws {1}.", "{0} roba {1}."),
    "draws-unseen": ("{0} draws a card.", "{0} roba una carta."),
    "reshuffled": (
        "The {0:discard becomes|discards become} the new deck.",
        "El descarte, con {0:carta|cartas}, pasa a ser el mazo.",
    ),
    "discards": ("{0} discards {1}.", "{0} descarta {1}."),
    "discarded": ("{0} is discarded.", "{0} va al descarte."),
    "returned": ("{0} returns to {1}'s hand.", "{0} vuelve a la mano de {1}."),
    "plays": ("{0} plays {1}.", "{0} juega {1}."),
    "plays-against": ("{0} plays {1} against {2}.", "{0} juega {1} contra {2}."),
    "plays-paid": ("{0} plays {1} with {2}'s Peril.", "{0} juega {1} con el Peligro de {2}."),
    "spent-at-once": (
        "{0} is spent as it is played, and takes no slot.",
        "{0} se gasta al jugarse y no ocupa hueco.",
    ),
    "activates": ("{0} activates {1}.", "{0} activa {1}."),
    "activates-against": ("{0} activates {1} at {2}'s expense.", "{0} activa {1} a costa de {2}."),
    "charges": ("{0} has {1:charge|charges} left.", "{0} se queda con {1:carga|cargas}."),
    "to-inventory": ("{0} goes to {1}'s Inventory.", "{0} va al Inventario de {1}."),
    "attached": ("{0} is attached to {1}.", "{0} se añade a {1}."),
    "stored": ("{0} goes into {1}.", "{0} se guarda en {1}."),
    "unstored": ("{0} comes out of Storage.", "{0} sale del Almacenamiento."),
    # Effects
    "triggered": ("{0} takes effect on {1}.", "{0} surte efecto sobre {1}."),
    "cut-off": (
        "{0} is cut off: {1} effects have set each other off.",
        "{0} se interrumpe: ya se han encadenado {1} efectos.",
    ),
    "no-effect": ("{0} has nothing to act on.", "{0} no tiene sobre qué actuar."),
    "immune": ("{0} is immune.", "{0} es inmune."),
    "includes-self": (
        "{0} includes their own Hero in {1}.",
        "{0} incluye a su propio Héroe en {1}.",
    ),
    "cancelled": ("{1} cancels {0}.", "{1} anula {0}."),
    "lasts-attack": ("{0} affects {1} for this roll.", "{0} afecta a {1} durante esta tirada."),
    "lasts-reset": ("{0} affects {1} until Reset.", "{0} afecta a {1} hasta el Reinicio."),
    "lasts-permanent": ("{0} affects {1} for good.", "{0} afecta a {1} para siempre."),
    "tokens": ("{0} has {1:token|tokens}.", "{0} tiene {1:ficha|fichas}."),
    "steals": ("{0} steals {1} from {2}.", "{0} le quita {1} a {2}."),
    "takes-from-hand": ("{0} takes {1} from {2}'s hand.", "{0} toma {1} de la mano de {2}."),
    "takes-unseen": ("{0} takes a card from {1}'s hand.", "{0} toma una carta de la mano de {1}."),
    # Encounters
    "declares": (
        "{0} declares {1} against {2}, in {2}'s space.",
        "{0} declara {1} contra {2}, en el espacio de {2}.",
    ),
    "resolves": ("{0} is next to be resolved.", "Toca resolver {0}."),
    "caught": ("{0} catches {1}.", "{0} alcanza a {1}."),
    "no-attack": ("{0} does not attack.", "{0} no ataca."),
    "to-pack": (
        "{0} goes to {1}'s Pack with {2:Wound|Wounds}.",
        "{0} va a la Jauría de {1} con {2:Herida|Heridas}.",
    ),
    "appears": ("{0} appears in {1}.", "{0} aparece en {1}."),
    # The map
    "draws-map": ("{0} turns up {1}.", "{0} descubre {1}."),
    "places": ("{0} places {1} at {2}.", "{0} coloca {1} en {2}."),
    "places-turned": ("{0} places {1} at {2}, turned.", "{0} coloca {1} en {2}, con media vuelta."),
    "fits-nowhere": (
        "{0} fits nowhere, and goes under the deck.",
        "{0} no encaja en ningún sitio y va bajo el mazo.",
    ),
    "nothing-to-build": ("There is no Map card to place.", "No hay carta de Mapa que colocar."),
    "map-turned": ("{0}, at {1}, is given a half turn.", "{0}, en {1}, da media vuelta."),
    "map-moved": ("{0} moves from {1} to {2}.", "{0} pasa de {1} a {2}."),
    "map-swapped": ("{0} and {1} change places.", "{0} y {1} intercambian su lugar."),
    # Moving
    "moves": (
        "{0} sets off {1:w}, with {2} Movement left.",
        "{0} sale hacia el {1:w} y se queda con {2} de Movimiento.",
    ),
    "faces-exit": ("{0} faces a {1:w} exit.", "{0} se enfrenta a una salida {1:w}."),
    "already-open": ("The {0:w} exit is already open.", "La salida {0:w} ya está abierta."),
    "opened": (
        "The {0:w} exit of {1} is open for this turn.",
        "La salida {0:w} de {1} queda abierta este turno.",
    ),
    "on-exit": (
        "{0} has no Movement to lose, and stays on the {1:w} exit.",
        "{0} no tiene Movimiento que perder y se queda en la salida {1:w}.",
    ),
    "enters": ("{0} enters {1}, at {2}.", "{0} entra en {1}, en {2}."),
    "put": (
        "{0} is put in {1}, at {2}; nothing there acts out of turn.",
        "{0} aparece en {1}, en {2}; fuera de su turno no se activa nada.",
    ),
    "faces-obstacle": ("{0} faces an Obstacle: {1:w}.", "{0} se enfrenta a un Obstáculo: {1:w}."),
    "knocked-down": ("{0} is knocked down.", "El Héroe de {0} queda tumbado."),
    "stands": ("{0} stands up.", "{0} se levanta."),
    # Quests
    "attempts": ("{0} attempts {1}.", "{0} intenta {1}."),
    "roused": ("{0} comes out, with {1} Life.", "{0} sale al encuentro, con {1} de Vida."),
    "advances": ("{0} has done step {2} of {3} of {1}.", "{0} cumple el paso {2} de {3} de {1}."),
    "completes": (
        "{0} completes {1}, and is at level {2}.",
        "{0} completa {1} y sube al nivel {2}.",
    ),
    "clings-on": ("{0} is left with 1 Life.", "{0} se queda con 1 de Vida."),
    # Attacks and Threats
    "attacks": ("{0} attacks {1} with {2:w}.", "{0} ataca a {1} con {2:w}."),
    "threatened": ("{0} faces a Threat: {1:w} {2}+.", "{0} se enfrenta a una Amenaza: {1:w} {2}+."),
    "hazard": ("The Hazard of {0} makes {1} {2}+.", "El Riesgo de {0} pone {1} en {2}+."),
    "modified": (
        "{0}'s {1:w} is {2}; the card says {3}.",
        "{0} tiene {2} en {1:w}; su carta dice {3}.",
    ),
    "lacks-score": ("{0} has no {1:w}, and rolls with 0.", "{0} no tiene {1:w} y tira con 0."),
    "rolls": ("{0} rolls {1}, plus {2:w} {3}: {4}.", "{0} saca {1}, más {3} de {2:w}: {4}."),
    "rerolls": ("{0} rolls again.", "{0} repite la tirada."),
    "called-off": ("It ends with no result.", "Termina sin resultado."),
    "passes-threat": (
        "{0} passes, with {1} against {2}+.",
        "{0} la supera, con {1} frente a {2}+.",
    ),
    "fails-threat": ("{0} fails, with {1} against {2}+.", "{0} falla, con {1} frente a {2}+."),
    "tie": ("A tie: nobody is wounded.", "Empate: no hay Heridas."),
    "hits": ("{0} hits {1}.", "{0} impacta a {1}."),
    "wins-harmlessly": (
        "{0} wins, but cannot wound without that score.",
        "{0} gana, pero no puede herir sin esa característica.",
    ),
    "voided": (
        "The hit on {0} has no side effects.",
        "El impacto sobre {0} no tiene efectos añadidos.",
    ),
    "prevented": ("{0} is spared {1:Wound|Wounds}.", "{0} evita {1:Herida|Heridas}."),
    "wounded": (
        "{0} takes {1:Wound|Wounds}, and has {2} Life.",
        "{0} recibe {1:Herida|Heridas} y se queda con {2} de Vida.",
    ),
    "healed": (
        "{0} heals {1:Wound|Wounds}, and has {2} Life.",
        "{0} se cura {1:Herida|Heridas} y tiene {2} de Vida.",
    ),
    "capped": (
        "The reward stops at {0}, the Life that {1} had left.",
        "La recompensa se queda en {0}, la Vida que le quedaba a {1}.",
    ),
    "no-reward": (
        "A fight with {0} earns no Glory or Peril.",
        "Luchar con {0} no da Gloria ni Peligro.",
    ),
    # The end
    "falls": ("{0} falls.", "{0} cae."),
    "wins-by-quests": ("{0} wins, with a third Quest.", "{0} gana con su tercera Misión."),
    "wins-alone": (
        "{0} wins, as the last Hero alive.",
        "{0} gana: el suyo es el último Héroe con vida.",
    ),
    "drawn": (
        "The last Heroes fall together: a draw.",
        "Los últimos Héroes caen a la vez: empate.",
    ),
}
