"""`dungeoneer schema`: the JSON Schema of a file format, for editors."""

import json
from typing import Annotated, Literal, TypeAlias

import typer

from dungeoneer_core._cli.common import AsJson, Lang, say

Format: TypeAlias = Literal["cards", "record"]


def schema_data(which: Format) -> dict[str, object]:
    """The schema of card files or of records."""
    from dungeoneer_core._formats.card_files import CardFile
    from dungeoneer_core._formats.schemas import InlineCards, schema_of
    from dungeoneer_core._records.files import RecordFile

    if which == "cards":
        return schema_of(CardFile, "Dungeoneer card set")

    from msgspec import defstruct

    # A record's reader passes inline cards on untyped; an editor should know what they hold.
    record = defstruct(
        "Record",
        [("cards", str | InlineCards, "starter")],
        bases=(RecordFile,),
        namespace={"__doc__": RecordFile.__doc__},
        kw_only=True,
    )
    return schema_of(record, "Dungeoneer record")


def schema(
    which: Annotated[Format, typer.Argument(case_sensitive=False, help="The kind of file.")],
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """Print the JSON Schema of card files or of records; with --json, on one line."""
    say(*json.dumps(schema_data(which), indent=None if as_json else 2).splitlines())
