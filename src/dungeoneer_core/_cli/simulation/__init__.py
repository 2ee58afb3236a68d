"""The parts of `dungeoneer simulate`."""
