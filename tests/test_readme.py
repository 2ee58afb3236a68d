"""What the README shows is what the commands give."""

from pathlib import Path

from tests.cli.running import run

ROOT = Path(__file__).parents[1]
DISPUTE = "docs/examples/dispute.toml"


def test_the_verdict_and_the_picture_are_current(monkeypatch, tmp_path):
    monkeypatch.chdir(ROOT)
    shown = (ROOT / "README.md").read_text("utf-8").partition(f"$ dungeoneer verify {DISPUTE}")[2]
    assert shown.partition("```")[0].split() == run("verify", DISPUTE).stdout.split()
    run("show", DISPUTE, "--svg", str(tmp_path / "dispute.svg"))
    assert (tmp_path / "dispute.svg").read_bytes() == (ROOT / "docs" / "dispute.svg").read_bytes()


def test_the_complete_game_is_legal_and_won():
    result = run("verify", str(ROOT / "docs" / "examples" / "full-game.toml"))
    assert result.exit_code == 0
    assert " wins " in result.stdout
