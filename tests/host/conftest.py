"""An archive of its own for each test, and the command line run in this process."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest

from tallybox_host import cli
from tallybox_host.archive import open_archive
from tallybox_host.sim.live import Live


@pytest.fixture
def archive(own_home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with open_archive() as opened:
        yield opened


@pytest.fixture
def run(archive, monkeypatch, capsys):
    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["tallybox", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        out, err = capsys.readouterr()
        assert (stopped.value.code or 0) == status, err
        return SimpleNamespace(out=out, err=err, json=lambda: json.loads(out))

    return run


@pytest.fixture
def refused(run):
    """The message of a command that must fail plainly."""

    def refused(*arguments, status=1):
        result = run(*arguments, status=status)
        assert not result.out and 1 <= len(result.err.splitlines()) <= 2
        return result.err

    return refused


@pytest.fixture
def valid():
    def valid(value, name):
        schema = Path(__file__).parent / "schemas" / f"{name}.json"
        jsonschema.validate(value, json.loads(schema.read_text()))
        return value

    return valid


@pytest.fixture
def live(player):
    """A virtual device in a duel, running in real time."""
    player.start("unmatched")
    with Live(player.device) as live:
        yield live
