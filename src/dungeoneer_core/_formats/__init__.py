"""Reading outside input below the game: documents, card sets, notation and saved games."""
