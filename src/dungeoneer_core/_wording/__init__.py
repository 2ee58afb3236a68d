"""A card's text in English and Spanish, generated from its data so that the two cannot disagree."""

from dungeoneer_core._wording.summary import card_summary
from dungeoneer_core._wording.text import card_text
from dungeoneer_core._wording.voice import card_name

__all__ = ["card_name", "card_summary", "card_text"]
