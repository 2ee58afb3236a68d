"""Talking with a person who has taken a seat in `dungeoneer play`."""
