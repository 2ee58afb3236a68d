"""An executable rulebook for Dungeoneer: Tomb of the Lich Lord."""
