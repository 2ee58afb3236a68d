"""Hypothesis is seeded and quick, unless HYPOTHESIS_PROFILE=long asks for a fresh, long run."""

import os

from hypothesis import HealthCheck, settings

_ALWAYS = {"deadline": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile(
    "quick", derandomize=True, database=None, max_examples=40, stateful_step_count=15, **_ALWAYS
)
settings.register_profile(
    "long", max_examples=2000, stateful_step_count=50, print_blob=True, **_ALWAYS
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))
