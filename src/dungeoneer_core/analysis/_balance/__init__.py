"""The parts of a balance run, from one game to the chart."""
