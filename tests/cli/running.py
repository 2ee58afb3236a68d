"""Running the command line in a test."""

import json
import os
import subprocess
import sys

from typer.testing import CliRunner

from dungeoneer_core._cli import app


def run(*arguments, typed=None):
    """In this process, which is quick."""
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def spawn(*arguments, **environment):
    """In a process of its own, for what concerns streams and signals."""
    command = [sys.executable, "-m", "dungeoneer_core", *map(str, arguments)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env=os.environ | environment, **pipes)
