"""The course of a game: each pending step, run by the rules of the section modules.

A step's function either does its work and returns None, or returns the question that a player or
chance must answer first. `engine` pairs each kind of step with its functions.
"""
