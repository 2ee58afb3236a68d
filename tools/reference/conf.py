"""Sphinx's settings, for the sources that `building` writes. One build makes one language."""

import os
from importlib.util import find_spec

language = os.environ["REFERENCE_LANGUAGE"]
project = "dungeoneer-core"
extensions = ["myst_parser", "sphinx.ext.autodoc", "tools.reference.extension"]
exclude_patterns = ["extra", "locale"]
locale_dirs = ["locale"]
smartquotes = False
highlight_language = "text"

myst_heading_anchors = 4
myst_url_schemes = {
    "http": None,
    "https": None,
    "mailto": None,
    "site": {"url": "../{{path}}#{{fragment}}"},
}

# Docstrings mark code with single backquotes.
default_role = "code"
add_module_names = False
autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
python_use_unqualified_type_names = True
maximum_signature_line_length = 100
toc_object_entries = False
_EXTRAS = "dask distributed gymnasium hypothesis matplotlib numpy open_spiel pettingzoo pyspiel"
autodoc_mock_imports = [name for name in _EXTRAS.split() if not find_spec(name)]

html_theme = "furo"
html_title = "Reglas de Dungeoneer" if language == "es" else "Dungeoneer rules"
html_favicon = "static/icon.svg"
templates_path = ["templates"]
html_static_path = ["static"]
html_css_files = ["reference.css", "print.css"]
html_js_files = ["reference.js"]
html_copy_source = html_use_index = html_domain_indices = False
html_show_copyright = html_show_sphinx = False
html_sidebars = {
    "**": [f"sidebar/{part}.html" for part in ("brand", "scroll-start", "navigation", "scroll-end")]
}
html_theme_options = {
    "top_of_page_buttons": [],
    "light_css_variables": {
        f"color-brand-{use}": "#5b3fa8" for use in ("primary", "content", "visited")
    },
    "dark_css_variables": {
        f"color-brand-{use}": "#bba6f7" for use in ("primary", "content", "visited")
    },
}
