"""JSON Schemas of the file formats, generated from their types."""

from typing import Literal

import msgspec

from dungeoneer_core._formats.card_files import CardFile
from dungeoneer_core._model.effects import Name


class InlineCards(CardFile, frozen=True, kw_only=True):
    """Cards defined in a record. They extend the starter set unless they say otherwise."""

    format: Literal[1] = 1
    name: Name = "starter"
    extends: str = "starter"


def schema_of(kind: type, title: str) -> dict[str, object]:
    """The schema of a file that holds such a value, in its plain spelling."""
    definitions = msgspec.json.schema(kind)["$defs"]
    for definition in definitions.values():
        if "description" in definition:  # Python versions indent docstrings differently.
            definition["description"] = " ".join(definition["description"].split())
        for field in definition.get("properties", {}).values():
            # msgspec's versions put null first or last.
            field.get("anyOf", []).sort(key=lambda choice: choice == {"type": "null"})
    root = definitions.pop(kind.__name__)
    root["properties"] = {"$schema": {"type": "string"}, **root["properties"]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **root,
        "title": title,
        "$defs": dict(sorted(definitions.items())),
    }
