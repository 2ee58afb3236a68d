"""`python -m dungeoneer_core` is the `dungeoneer` command."""

from dungeoneer_core._cli import main

if __name__ == "__main__":
    main()
