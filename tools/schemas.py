"""Write schemas/*.json again, after a change to the types of a file format."""

import json
from pathlib import Path
from typing import get_args

from dungeoneer_core._cli.schema import Format, schema_data
from dungeoneer_core._formats.writing import write_atomically

if __name__ == "__main__":
    for which in get_args(Format):
        path = Path(__file__).parent.parent / "schemas" / f"{which}.json"
        write_atomically(path, json.dumps(schema_data(which), indent=2) + "\n")
