"""Finding and opening the serial port."""

import errno
import io
import socket
from types import SimpleNamespace

import pytest
import serial

from tallybox_host.link import ports
from tallybox_host.link.protocol import connect
from tallybox_host.problem import Problem
from tallybox_host.sim import live
from tallybox_host.sim.port import SocketPort

PICO, CP2102, ARDUINO = (0x2E8A, 5), (0x10C4, 0xEA60), (0x2341, 0x43)


@pytest.fixture
def plugged(monkeypatch):
    def plug(**ids):
        found = [SimpleNamespace(device=name, vid=v, pid=p) for name, (v, p) in ids.items()]
        monkeypatch.setattr(ports.list_ports, "comports", lambda: found)

    return plug


def test_the_only_board_is_found_among_other_ports(plugged):
    plugged(COM1=(None, None), COM3=ARDUINO, COM7=PICO)
    assert ports.find_port(None) == "COM7"
    assert ports.find_port("COM3") == "COM3"


def test_no_board_gets_a_message_and_makes_no_archive(plugged, tmp_path, monkeypatch, refused):
    monkeypatch.setenv("TALLYBOX_HOME", str(tmp_path / "new"))
    plugged(COM1=(None, None))
    assert "No device found. Plug it in" in refused("sync")
    plugged(COM3=ARDUINO)
    assert "COM3" in refused("sync")
    assert not (tmp_path / "new").exists()


def test_among_several_it_asks_or_says_how_to_choose(plugged, monkeypatch):
    plugged(COM7=PICO, COM4=CP2102)
    monkeypatch.setattr("sys.stdin", typed := io.StringIO("3\n2\n"))
    with pytest.raises(Problem, match=r"COM4 \(CP210x bridge\), COM7 \(Pico\).\nChoose with"):
        ports.find_port(None)
    typed.isatty = lambda: True
    assert ports.find_port(None) == "COM7"


def test_a_wrong_port_gets_a_message_and_is_not_written_to(tmp_path, refused):
    file = tmp_path / "notes.txt"
    file.write_text("mine")
    assert "is not a serial port" in refused("sync", "--port", file)
    assert file.read_text() == "mine"
    assert "There is no port" in refused("sync", "--port", tmp_path / "ttyNONE")
    assert "Nothing can be reached" in refused("sync", "--port", "nonsense://")
    with socket.socket() as ours:  # bound, and not listening
        ours.bind(("127.0.0.1", 0))
        url = f"socket://127.0.0.1:{ours.getsockname()[1]}"
        assert "Nothing can be reached" in refused("sync", "--port", url)


class Lines:
    """A port that notes how its control lines move."""

    def __init__(self, error=None):
        vars(self).update(events=[], error=error)

    def __setattr__(self, name, value):
        self.events.append(name.upper() if value else name)

    def open(self):
        if self.error:
            raise self.error
        self.events.append("open")

    def close(self):
        self.events.append("close")


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (serial.SerialException(errno.EACCES, "could not open port"), "usermod -aG"),
        (serial.SerialException(errno.EBUSY, "could not open port"), "is busy"),
        (serial.SerialException("could not open port 'COM4': PermissionError(13, …)"), "is busy"),
        (serial.SerialException("could not open port: FileNotFoundError(2, …)"), "no port"),
    ],
)
def test_each_refusal_of_the_system_is_explained(monkeypatch, refused, error, message):
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **__: Lines(error))
    monkeypatch.setattr(ports.Path, "is_char_device", lambda _: True)
    assert message in refused("sync", "--port", "COM4")


@pytest.mark.parametrize(
    ("platform", "ids", "opening"),
    [
        ("linux", CP2102, "open"),
        ("win32", PICO, "open"),
        ("win32", CP2102, "dtr rts open DTR RTS"),
    ],
)
def test_rts_is_never_raised_without_dtr(monkeypatch, plugged, platform, ids, opening):
    plugged(COM4=ids)
    monkeypatch.setattr(ports, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **__: Lines())
    with ports.open_serial("com4") as line:
        pass
    assert " ".join(line.events) == opening + " rts dtr close"


def test_a_pyserial_url_serves_as_a_port(device, monkeypatch):
    monkeypatch.setattr(live, "open_port", SocketPort)
    with live.Live(device) as running, connect(running.port.name) as link:
        assert link.hello.device == device.app.board.id
