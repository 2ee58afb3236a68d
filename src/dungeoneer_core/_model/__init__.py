"""Frozen values: cards, the map, the state of a game, actions, events and violations."""
