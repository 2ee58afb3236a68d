"""Pages, and the escaped HTML in them. An address that starts with `@/` is from a site's root."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from markupsafe import Markup, escape

from dungeoneer_core._language.names import Language

Content: TypeAlias = str | Iterable["Content"] | None

_FENCE = "~" * 12


def pick(lang: Language, en: str, es: str) -> str:
    """The one of the two that is in that language."""
    return es if lang == "es" else en


def html(content: Content) -> Markup:
    """The pieces in a row. Whatever is not already `Markup` is escaped."""
    if isinstance(content, str):
        return escape(content)
    return Markup().join(html(piece) for piece in content or ())


def tag(name: str, /, *content: Content, **attributes: str | None) -> Markup:
    """An element. Its name may carry classes, as in `p.note`."""
    name, *classes = name.split(".")
    given = {"class": " ".join(classes) or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value)}"'
        for key, value in given.items()
        if value is not None
    )
    end = "" if name in ("img", "input", "br") else f"{html(content)}</{name}>"
    return Markup(f"<{name}{written}>{end}")


def joined(pieces: Iterable[Content], between: str = ", ") -> Markup:
    """The pieces with a separator."""
    return escape(between).join(map(html, pieces))


def dotted(facts: Iterable[str]) -> Markup:
    """Facts in a row. A short one, such as "Peril 1", is not split between lines."""
    return joined((f.replace(" ", "\u00a0") if len(f) < 18 else f for f in facts), "\u00a0· ")


def items(name: str, pieces: Iterable[Content]) -> Markup:
    """A list; nothing if it would be empty."""
    rows = [tag("li", piece) for piece in pieces]
    return tag(name, rows) if rows else Markup()


def _plain(text: str) -> str:
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)


class Page:
    """A MyST document under construction. `name` is its address without the suffix."""

    def __init__(self, name: str, title: str, *, listed: bool = True, toc: bool = True) -> None:
        self.name, self.title = name, title
        self.files: dict[str, str] = {}
        settings = ["orphan: true"] * (not listed) + ["hide-toc: true"] * (not toc)
        self._blocks = ["\n".join(["---", *settings, "---"])] if settings else []
        self._blocks.append(f"# {_plain(title)}")

    def heading(self, title: str, anchor: str, level: int = 2) -> None:
        """Start a section. The extension gives it exactly this anchor, such as `3.4l`."""
        self._blocks += [f"{'#' * level} {_plain(title)}", f"% anchor {anchor}"]

    def add(self, *content: Content) -> None:
        """Append HTML."""
        root = "../" * self.name.count("/")
        if body := str(html(content)).replace('="@/', f'="{root}'):
            self._blocks.append(f"{_FENCE}{{raw}} html\n{body}\n{_FENCE}")

    def menu(self, caption: str, names: Iterable[str]) -> None:
        """Put pages in the side bar."""
        entries = "\n".join(f"/{name}" for name in names)
        options = ":hidden:\n" + (f":caption: {caption}\n" if caption else "")
        self._blocks.append(f"```{{toctree}}\n{options}\n{entries}\n```")

    def text(self) -> str:
        """The document."""
        return "\n\n".join(self._blocks) + "\n"
