"""The clauses that the code can refuse by: the first word of any `Violation`'s basis.

A basis is followed back through conditional expressions, variables, tables, parameters and the
`basis` field of a step. Functions are matched by bare name, so doubt errs towards more clauses.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator

from tools.tracing.source import Code, Function, starts_basis

Scope = Function | None


def refusing(trees: dict[str, ast.Module]) -> Iterator[tuple[str, Code]]:
    """Each deciding clause, with the place that builds its `Violation`."""
    flow = _Flow(trees)
    for call, scope, file in flow.calls["Violation"]:
        for basis in _arguments(call, "basis", 0):
            for clause in sorted(set(flow.clauses(basis, scope, set()))):
                yield clause, Code(scope.name if scope else "", file, call.lineno)


def _bare_name(node: ast.AST) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def _arguments(call: ast.Call, name: str, position: int | None) -> list[ast.expr]:
    by_position = [] if position is None else call.args[position : position + 1]
    return by_position + [keyword.value for keyword in call.keywords if keyword.arg == name]


class _Flow:
    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self.calls: dict[str, list[tuple[ast.Call, Scope, str]]] = defaultdict(list)
        self.values: dict[tuple[Scope, str], list[ast.expr]] = defaultdict(list)
        self.fields: dict[str, list[str]] = {}
        for file, tree in trees.items():
            self._read(tree, None, file)

    def _read(self, node: ast.AST, scope: Scope, file: str) -> None:
        if isinstance(node, ast.Call):
            self.calls[_bare_name(node.func)].append((node, scope, file))
        elif isinstance(node, ast.ClassDef):
            fields = (field for field in node.body if isinstance(field, ast.AnnAssign))
            self.fields[node.name] = [_bare_name(field.target) for field in fields]
        elif isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                for name in target.elts if isinstance(target, ast.Tuple) else [target]:
                    self.values[scope, _bare_name(name)].append(node.value)
        for child in ast.iter_child_nodes(node):
            self._read(child, node if isinstance(node, Function) else scope, file)

    def clauses(self, node: ast.expr, scope: Scope, seen: set[ast.expr]) -> Iterator[str]:
        """The clauses with which the value of an expression can start."""
        if node in seen:
            return
        seen.add(node)
        if isinstance(node, ast.Constant) and starts_basis(node.value):
            yield str(node.value).partition(" ")[0]
        for origin, where in self._origins(node, scope):
            yield from self.clauses(origin, where, seen)

    def _origins(self, node: ast.expr, scope: Scope) -> list[tuple[ast.expr, Scope]]:
        match node:
            case ast.IfExp(body=one, orelse=other):
                return [(one, scope), (other, scope)]
            case ast.Tuple(elts=parts) | ast.Dict(values=parts) | ast.BoolOp(values=parts):
                return [(part, scope) for part in parts]
            case ast.JoinedStr(values=[first, *_]):
                return [(first, scope)]
            case ast.Subscript(value=inner) | ast.FormattedValue(value=inner):
                return [(inner, scope)]
            case ast.Name(id=name):
                local = [(value, scope) for value in self.values[scope, name]]
                local += self._passed(scope, name) if scope else []
                return local or [(value, None) for value in self.values[None, name]]
            case ast.Attribute(attr=field) if scope:
                # The object is taken to be of any class with that field that the function names.
                named = {_bare_name(inner) for inner in ast.walk(scope)} & self.fields.keys()
                return [
                    argument
                    for kind in named
                    if field in self.fields[kind]
                    for argument in self._given(kind, field, self.fields[kind].index(field))
                ]
        return []

    def _passed(self, function: Function, name: str) -> list[tuple[ast.expr, Scope]]:
        signature = function.args
        positional = [argument.arg for argument in (*signature.posonlyargs, *signature.args)]
        positional = [argument for argument in positional if argument != "self"]
        keywords = [argument.arg for argument in signature.kwonlyargs]
        if name not in positional + keywords:
            return []
        defaults = dict(zip(keywords, signature.kw_defaults, strict=True))
        defaults.update(zip(reversed(positional), reversed(signature.defaults), strict=False))
        position = positional.index(name) if name in positional else None
        given = self._given(function.name, name, position)
        return [*given, (default, None)] if (default := defaults.get(name)) else given

    def _given(self, callee: str, name: str, position: int | None) -> list[tuple[ast.expr, Scope]]:
        return [
            (argument, scope)
            for call, scope, _ in self.calls[callee]
            for argument in _arguments(call, name, position)
        ]
