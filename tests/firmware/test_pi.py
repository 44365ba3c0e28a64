"""`tallybox pi` with the real Adafruit driver, on emulated pins and the emulated panel."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import filelock
import pytest

if sys.platform != "linux":
    pytest.skip("a Pi runs Linux", allow_module_level=True)

from Adafruit_PureIO import smbus

import tallybox_device.boards.cpython
from support.emulated_pi import Cable, Gpio, I2cDev
from support.waiting import until
from tallybox_device.screens.table.screen import SETTLE_MS
from tallybox_host import cli
from tallybox_host.pi import hardware
from tallybox_host.sim.oled import EmulatedOled

BONNET = {"up": 17, "down": 22, "left": 27, "right": 23, "a": 5, "b": 6}
SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)


def on_the_pc(*arguments):
    command = [sys.executable, "-m", "tallybox_host", *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


class Pi:
    def __init__(self, folder, monkeypatch):
        self.data, self.wires = folder / "games", dict(BONNET)
        self.i2c, self.cable = I2cDev(), Cable(folder)
        self.gpio = Gpio(lambda gpio, level: gpio == 4 and self.i2c.oled.drive_reset(level))
        self._monkeypatch = monkeypatch

    def run(self, *options, hands=None):
        """Returns the exit status. `hands` works the Pi meanwhile, and SIGTERM follows it."""
        options = ("--data", self.data, "--port", self.cable.pi, *options)
        self._monkeypatch.setattr(sys, "argv", ["tallybox", "pi", *map(str, options)])
        self.ended, heard = threading.Event(), self.i2c.oled.bytes_heard

        def work():
            try:
                until(lambda: self.i2c.oled.bytes_heard > heard + 1024)
                hands()
            finally:
                os.kill(os.getpid(), signal.SIGTERM)

        with ThreadPoolExecutor() as pool:
            working = hands and pool.submit(work)
            with pytest.raises(SystemExit) as ending:
                cli.main()
            self.ended.set()
        if working:
            working.result()
        return ending.value.code or 0

    def press(self, *keys):
        """Each contact bounces, and then rests until it has been polled, however busy the PC."""
        for key in keys:
            for down in (True, False):
                for _ in range(3):
                    self.gpio.grounded ^= {self.wires[key]}
                    time.sleep(0.0005)
                assert (self.wires[key] in self.gpio.grounded) == down
                reads = self.gpio.reads
                until(lambda: self.gpio.reads > reads + 6 * 8 or self.ended.is_set())  # noqa: B023

    def looks_like(self, device):
        until(lambda: list(self.i2c.oled.rows()) == list(device.oled.rows()))


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path, monkeypatch)
    (tmp_path / "model").write_text("Raspberry Pi Zero 2 W Rev 1.0\0")
    monkeypatch.setattr(hardware, "MODEL", tmp_path / "model")
    monkeypatch.setitem(sys.modules, "RPi", SimpleNamespace(GPIO=pi.gpio))
    monkeypatch.setattr(smbus, "open", pi.i2c.open, raising=False)
    monkeypatch.setattr(smbus, "ioctl", pi.i2c.ioctl)
    handlers = [signal.signal(number, lambda *_: None) for number in SIGNALS]
    pi.cable.plug()
    yield pi
    pi.cable.unplug()
    list(map(signal.signal, SIGNALS, handlers))
    for name in ("pi", "pi_buttons", "pi_panel"):  # they hold this test's GPIO
        sys.modules.pop(f"tallybox_device.boards.cpython.{name}", None)
        vars(tallybox_device.boards.cpython).pop(name, None)


@pytest.fixture
def twin(pi, player, monkeypatch):
    """A player of the simulator, whose every press is also made on the Pi."""
    hold = player.hold
    monkeypatch.setattr(player, "hold", lambda key, ms: (hold(key, ms), pi.press(key)))
    return player


def test_a_duel_is_played_resumed_and_synced_across_an_unplug(pi, twin):
    def first_half():
        twin.start("unmatched")
        pi.looks_like(twin.device)
        assert "1 new" in on_the_pc("sync", "--port", pi.cable.pc)
        twin.press("down", "down", "down")  # still pending when SIGTERM comes

    assert pi.run(hands=first_half) == 0
    assert not pi.i2c.oled.lit and not pi.gpio.directions
    twin.settle()
    twin.cut()
    twin.expect("13")

    def second_half():
        pi.looks_like(twin.device)
        pi.cable.unplug()
        twin.press(*["down"] * 13)
        twin.settle()
        time.sleep(SETTLE_MS / 1000)
        pi.looks_like(twin.device)
        twin.choose("King Arthur wins")
        pi.cable.plug()
        assert "1 grown" in on_the_pc("sync", "--port", pi.cable.pc)

    assert pi.run(hands=second_half) == 0
    [game] = json.loads(on_the_pc("export", "--format", "json"))
    assert game["game"] == "unmatched" and len(game["winners"]) == 1
    story = on_the_pc("show", "last")
    assert "Medusa -3" in story and "King Arthur wins" in story


def test_a_change_sends_little_and_a_fresh_start_neither_blinks_nor_flashes(pi, twin):
    def hands():
        twin.start("unmatched")
        twin.press("down")
        pi.looks_like(twin.device)
        before = pi.i2c.oled.bytes_heard
        twin.press("down")
        pi.looks_like(twin.device)
        assert pi.i2c.oled.bytes_heard - before < 400
        time.sleep(SETTLE_MS / 1000 + 3.3)
        pi.i2c.looks.clear()
        before = pi.i2c.oled.bytes_heard
        pi.press("right")
        until(lambda: pi.i2c.oled.bytes_heard > before + 1024)
        assert set(pi.i2c.looks) == {(True, twin.device.oled.contrast)}

    assert pi.run(hands=hands) == 0


def test_no_tap_is_lost_during_a_slow_fsync(pi, twin, monkeypatch):
    synced, stalled, go_on, fsync = [], threading.Event(), threading.Event(), os.fsync

    def slow(file):
        synced.append(Path(os.readlink(f"/proc/self/fd/{file}")))
        if synced[-1].suffix == ".log":
            stalled.set()
            go_on.wait(20)
        fsync(file)

    def hands():
        twin.start("unmatched")
        assert stalled.wait(20)
        twin.press("down", "down", "down", "right", "right", "down", "up", "down", "left")
        go_on.set()
        pi.looks_like(twin.device)

    monkeypatch.setattr(os, "fsync", slow)
    assert pi.run(hands=hands) == 0
    at = next(at for at, path in enumerate(synced) if path.suffix == ".log")
    assert synced[at + 1 : at + 4] == [pi.data / "tallybox/now", pi.data / "tallybox", pi.data]


def test_moved_pins_a_reset_pin_and_a_panel_that_comes_back(pi, twin):
    pi.i2c.oled = EmulatedOled(address=0x3D, reset_pin=True)
    pi.wires.update(a=6, b=5, down=12)

    def hands():
        twin.start("unmatched")
        pi.i2c.oled.plugged = False
        twin.press("right")
        heard = pi.i2c.oled.bytes_heard
        until(lambda: pi.i2c.oled.bytes_heard > heard)  # it has missed the panel
        pi.i2c.oled.power_on()
        pi.i2c.oled.plugged = True
        pi.looks_like(twin.device)

    pins = [f"--pin={pin}" for pin in ("a=6", "B=5", "down=GPIO12", "reset=4")]
    assert pi.run(*pins, hands=hands) == 0


@pytest.mark.parametrize("choices", [["Upside down"], ["Panel", "SH1106"]])
def test_the_panels_settings_apply(pi, twin, choices):
    if "SH1106" in choices:
        pi.i2c.oled = EmulatedOled("sh1106")
        twin.device.oled.__init__("sh1106")
        twin.cut()

    def hands():
        twin.press("up", "up")
        pi.press("up")  # past "Shut down"
        for label in ("Settings", *choices):
            twin.choose(label)
        pi.looks_like(twin.device)

    assert pi.run(hands=hands) == 0


def test_shut_down_ends_with_the_status_on_which_the_unit_powers_off(pi, tmp_path, capsys):
    def hands():
        pi.press("up", "up", "a", "a")
        assert pi.ended.wait(20)

    status = pi.run(hands=hands)
    assert not pi.i2c.oled.lit
    assert pi.run("--unit") == 0
    unit = capsys.readouterr().out
    assert f"SuccessExitStatus={status}\n" in unit
    line = unit.partition("ExecStopPost=+/bin/sh -c '")[2].partition("'\n")[0].replace("$$", "$")
    for ending, expected in ((status, "--no-block poweroff\n"), (0, ""), (1, ""), ("KILL", "")):
        said = subprocess.check_output(
            ["/bin/sh", "-c", 'systemctl() { echo "$@"; }; ' + line],
            env={"EXIT_STATUS": str(ending), "PATH": str(tmp_path)},
            text=True,
        )
        assert said == expected


def test_install_writes_the_unit_with_its_options_and_starts_it(pi, tmp_path, monkeypatch, capsys):
    sudo, calls = tmp_path / "sudo", tmp_path / "calls"
    sudo.write_text(f'#!/bin/sh\necho "$@" >> {calls}\n/bin/cat >> {calls}\n')
    sudo.chmod(0o755)
    analyze = shutil.which("systemd-analyze")
    monkeypatch.setenv("PATH", str(tmp_path))
    pi.data = tmp_path / 'my "100%" $games'
    assert pi.run("--unit", "--pin", "a=12") == 0
    unit = capsys.readouterr().out
    assert r'/my \"100%%\" $$games" --port ' in unit and " --pin=a=12\n" in unit
    assert pi.run("--install", "--pin", "a=12") == 0
    assert calls.read_text() == (
        f"tee /etc/systemd/system/tallybox.service\n{unit}systemctl daemon-reload\n"
        "systemctl enable tallybox.service\nsystemctl restart tallybox.service\n"
    )
    if analyze:
        (tmp_path / "tallybox.service").write_text(unit)
        verify = [analyze, "verify", tmp_path / "tallybox.service"]
        assert b"tallybox" not in subprocess.check_output(verify, stderr=subprocess.STDOUT)
    sudo.write_text("#!/bin/sh\nexit 1\n")
    assert pi.run("--install") == 1
    assert "--unit" in capsys.readouterr().err


def test_it_plays_without_the_gadget_port_and_says_so(pi, twin, capsys):
    pi.cable.unplug()
    assert pi.run(hands=lambda: (twin.start("counters"), pi.looks_like(twin.device))) == 0
    assert "sync will not" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        ("no pi", "tallybox sim"),
        ("no library", "pip install '.[pi]'"),
        ("i2c off", "raspi-config nonint do_i2c 0"),
        ("i2c closed", "usermod -aG i2c"),
        ("No access to /dev/mem.  Try running as root!", "usermod -aG gpio"),
        ("Cannot determine SOC peripheral base address", "pi5"),
        ("GPIO busy", "holds the pin"),
        ("running", "systemctl stop tallybox"),
        ("--pin=a=17", "both up and a"),
        ("--pin=a=3", "4 to 27"),
        ("--pin=a=40", "4 to 27"),
        ("--pin=sda=4", "--pin a=6"),
        ("--pin=a", "--pin a=6"),
    ],
)
def test_each_fault_gets_plain_advice(pi, monkeypatch, capsys, fault, advice):
    lock = filelock.FileLock(pi.data / "pi.lock")
    match fault:
        case "no pi":
            hardware.MODEL.unlink()
        case "no library":
            monkeypatch.setitem(sys.modules, "RPi", None)
        case "i2c off":
            pi.i2c.failure = FileNotFoundError(errno.ENOENT, "No such file or directory")
        case "i2c closed":
            pi.i2c.failure = PermissionError(errno.EACCES, "Permission denied")
        case "running":
            lock.acquire()
        case _:
            pi.gpio.failure = RuntimeError(fault)
    assert pi.run(*[fault] * fault.startswith("--")) == 1
    message = capsys.readouterr().err
    assert advice in message and len(message.splitlines()) <= 2
