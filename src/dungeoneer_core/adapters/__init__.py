"""The game as libraries for game AI expect it.

`adapters.pettingzoo` and `adapters.openspiel` each need the extra of that name.
"""
