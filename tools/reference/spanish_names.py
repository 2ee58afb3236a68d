"""Spanish names for the cards that the files of the table questions define in English alone."""

from pathlib import Path

from dungeoneer_core._formats.documents import read_document
from dungeoneer_core.records import Record

_NAMES = {
    "Banishment": "Destierro", "Bend": "Recodo", "Chasm": "Sima", "Closet": "Alacena",
    "Corner": "Esquina", "Courage": "Valor", "Crown": "Corona", "Fangs": "Colmillos",
    "Gallery": "Galería", "Gate": "Portón", "Ghoul": "Necrófago", "Goblet": "Cáliz",
    "Holy Water": "Agua bendita", "Hunt the Ogre": "Cazar al Ogro", "Maul": "Mazo de guerra",
    "Ogre": "Ogro", "Rat": "Rata", "Sack": "Saco", "Stair": "Escalera", "Sword": "Espada",
    "Vault": "Cámara", "Wight": "Tumulario", "Wolf": "Lobo",
}  # fmt: skip


def load_translated(path: Path) -> Record:
    """The record. A card's own `es` is kept."""
    document = read_document(path)
    cards = document.data.get("cards")
    for kind in cards.values() if isinstance(cards, dict) else ():
        for card in kind if isinstance(kind, list) else ():
            if isinstance(card, dict) and card.get("name") in _NAMES:
                card.setdefault("es", _NAMES[card["name"]])
    return Record(document, path.parent)
