"""What the source says about the rules: `Implements:` lines and the bases that it cites."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

Function = ast.FunctionDef | ast.AsyncFunctionDef

_IMPLEMENTS = re.compile(r"Implements:(.*)", re.DOTALL)
_CLAUSE = re.compile(r"\d(\.\d)?[a-z]")
_WORDS = re.compile(r"[a-z0-9. -]+")


class Code(NamedTuple):
    """A place in the source. `file` is relative to the repository's root."""

    function: str
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line} {self.function}".rstrip()


def modules(root: Path) -> dict[str, ast.Module]:
    """Every module under `src/`, by its path."""
    return {
        path.relative_to(root).as_posix(): ast.parse(path.read_bytes(), path)
        for path in sorted((root / "src").rglob("*.py"))
    }


def implemented(trees: dict[str, ast.Module]) -> Iterator[tuple[str, Code]]:
    """Each id after `Implements:` in a docstring, with the function or class that says it."""
    for file, tree in trees.items():
        for name, node in _definitions(tree, ""):
            if found := _IMPLEMENTS.search(ast.get_docstring(node) or ""):
                for word in found[1].strip().removesuffix(".").split(","):
                    yield word.strip(), Code(name, file, node.lineno)


def _definitions(parent: ast.AST, prefix: str) -> Iterator[tuple[str, Function | ast.ClassDef]]:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, Function | ast.ClassDef):
            yield prefix + node.name, node
            yield from _definitions(node, f"{prefix}{node.name}.")
        else:
            yield from _definitions(node, prefix)


def starts_basis(text: object) -> bool:
    """Whether a constant is lower-case words of which the first looks like a clause id."""
    if not isinstance(text, str) or not _WORDS.fullmatch(text):
        return False
    return bool(_CLAUSE.fullmatch(text.partition(" ")[0]))


def cited(trees: dict[str, ast.Module]) -> Iterator[tuple[str, Code]]:
    """Each word of each basis string, such as `"4g hero-duel"` or `f"{basis} revisit"`."""
    for file, tree in trees.items():
        for text, line in _bases(tree):
            for word in text.split():
                yield word, Code("", file, line)


def _bases(node: ast.AST) -> Iterator[tuple[str, int]]:
    if isinstance(node, ast.JoinedStr):
        texts = [str(part.value) for part in node.values if isinstance(part, ast.Constant)]
        names = [ast.unparse(p.value) for p in node.values if isinstance(p, ast.FormattedValue)]
        opens = isinstance(node.values[0], ast.Constant) if texts else False
        extends = any(name.endswith("basis") for name in names)
        if (opens and starts_basis(texts[0])) or (extends and _WORDS.fullmatch(" ".join(texts))):
            yield " ".join(texts), node.lineno
    elif isinstance(node, ast.Constant):
        if starts_basis(node.value):
            yield str(node.value), node.lineno
    else:
        for child in ast.iter_child_nodes(node):
            yield from _bases(child)
