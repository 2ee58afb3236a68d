"""The rules, one module for each numbered section. None of them needs a game.

=====  ===================
1      ``objective``
2      ``setup``
3      ``turn``
3.1    ``reset``
3.2    ``dungeonlord``
3.3    ``build``
3.4    ``hero``
3.5    ``discard``
4      ``attacks``
5      ``threats``
6      ``map_cards``
7      ``adventure_cards``
=====  ===================

A function named ``check_...`` returns None, or the violation. Its ``who`` and ``card`` arguments
are only the names that the message shows. The last line of a docstring names the clauses and
rulings that the function implements.
"""
