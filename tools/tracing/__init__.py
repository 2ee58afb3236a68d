"""The parts of `tools/trace.py`."""
