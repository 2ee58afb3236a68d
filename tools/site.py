"""Build the rules reference into build/site/, and run the examples of the README and docs/.

Any warning, broken link, failing case or failing example fails the build.
"""

import argparse
import sys
from pathlib import Path


def main() -> int:
    """The exit code: 1 if anything is wrong."""
    parser = argparse.ArgumentParser(description=__doc__)
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--examples", action="store_true", help="only run the examples")
    only.add_argument("--pages", action="store_true", help="only build the pages")
    arguments = parser.parse_args()

    # In place of this folder, whose modules would hide the standard library's.
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    from tools.reference import ROOT, BuildError, examples

    is_sound = True
    if not arguments.examples:
        from tools.reference.building import build

        try:
            build(ROOT / "build" / "site")
            print("The site is at build/site/index.html.")
        except BuildError as error:
            print(error, file=sys.stderr)
            is_sound = False
    if not arguments.pages:
        failed, attempted = examples.run(examples.documents())
        print(f"{attempted - failed} of {attempted} examples pass.")
        is_sound &= not failed
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
