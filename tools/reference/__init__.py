"""The generator of the rules reference. `tools/site.py` runs it.

Players' pages are written as MyST with the headings in Markdown and the rest in escaped HTML, so
that no card or player name is ever read as markup. Sphinx does not see links in HTML, which is
why `links` checks the finished site.
"""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).resolve().parent


class BuildError(Exception):
    """Something in the repository keeps the site from being right."""
