import os
import tomllib

import pytest

from dungeoneer_core._formats.writing import to_toml, write_atomically


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_earlier_file_and_nothing_else(
    tmp_path, monkeypatch, step, failure
):
    path = tmp_path / "game.toml"
    path.write_text("earlier")

    def fail(*_):
        raise failure

    monkeypatch.setattr(os, step, fail)
    with pytest.raises(type(failure)):
        write_atomically(path, "later")
    assert path.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [path]


def test_writing_keeps_permissions_and_goes_through_a_link(tmp_path):
    path, link = tmp_path / "game.toml", tmp_path / "link.toml"
    path.write_text("earlier")
    path.chmod(0o640)
    link.symlink_to(path)
    write_atomically(link, "ñ\n")
    assert link.is_symlink()
    assert path.read_bytes() == b"\xc3\xb1\n"
    assert path.stat().st_mode & 0o777 == 0o640


def test_a_failure_names_the_file_that_was_asked_for(tmp_path):
    path = tmp_path / "absent" / "game.toml"
    with pytest.raises(FileNotFoundError) as caught:
        write_atomically(path, "text")
    assert caught.value.filename == str(path)


def test_lines_of_text_stay_lines_and_come_before_the_tables():
    data = {"position": {"José": {"glory": 2}}, "actions": 'Ana passes\n"""\n', "title": None}
    text = to_toml(data)
    assert text.splitlines()[:2] == ['actions = """', "Ana passes"]
    assert tomllib.loads(text) == {"position": data["position"], "actions": data["actions"]}
