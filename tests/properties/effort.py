"""Settings that scale with the profile."""

from hypothesis import settings


def times(factor):
    """That multiple of the profile's examples: fewer for whole games, more for cheap functions."""
    return settings(max_examples=round(settings().max_examples * factor))
