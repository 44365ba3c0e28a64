"""A hostile line. Whatever happens, nothing is lost or doubled, and nothing is marked too soon."""

import random

import pytest

from support import logs
from support.wire import (
    RING,
    ROM_NOISE,
    Wire,
    in_archive,
    marked_synced,
    noise,
    on_flash,
    put_on_flash,
)
from tallybox_device.serial import frames
from tallybox_host.archive import open_archive
from tallybox_host.link.protocol import Lost, NoAnswer
from tallybox_host.problem import Problem
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.device import Build

PEOPLE = [[f"Имя номер {n}", f"Name {n}"] for n in range(32)]


@pytest.fixture
def device(tmp_path):
    device = CPythonDevice(tmp_path / "device", 1, Build("esp32"))
    put_on_flash(device, logs.duel(1))
    put_on_flash(device, logs.random_game("counters", 2, 70))
    put_on_flash(device, logs.duel(3, finish=False), "now")
    with device:
        yield device


def assert_whole(device, archive):
    assert in_archive(archive) == on_flash(device)
    assert len(marked_synced(device)) == 3
    assert not device.probe("crashes")


def once(when, action):
    done = []

    def meanwhile(wire):
        if not done and when(wire):
            done.append(action(wire))

    meanwhile.done = done
    return meanwhile


def test_flash_stalls_never_overflow_the_ring(device, archive):
    def stall(data):
        wire.stall(400)
        return data

    wire = Wire(device, up=stall)
    wire.link().put("people", PEOPLE)
    wire.sync()
    assert not wire.overflowed
    assert max(map(len, wire.sent.split(b"\n"))) + 2 <= 192 < RING
    assert device.app.settings.people() == PEOPLE
    assert_whole(device, archive)


def test_an_overflow_in_a_very_long_stall_is_mended(device):
    wire = Wire(device, meanwhile=once(lambda w: len(w.sent) > 600, lambda w: w.stall(3000)))
    wire.link().put("people", PEOPLE)
    assert wire.overflowed
    assert device.app.settings.people() == PEOPLE


@pytest.mark.parametrize("boot_ms", [300, 4000])
def test_a_reboot_with_rom_noise_when_the_port_opens(device, archive, boot_ms):
    wire = Wire(device)
    wire.reboot(boot_ms)
    wire.sync()
    assert_whole(device, archive)


@pytest.mark.parametrize(
    "junk",
    [
        ROM_NOISE,
        b"AT\rAT+GCAP\r~\x00x\xf0~",
        b"x" * 5000,
        frames.encode(frames.REQUEST, 7, b"read 01abcdef0000 0 2304"),
        frames.encode(frames.REPLY, 7, b"ok {}"),
        frames.encode(frames.REQUEST, 7, b"hello")[:-6],
        frames.encode(frames.REPLY, 7, b"ok 0")[:-6],
    ],
    ids=["rom", "modem", "endless", "old request", "old reply", "half request", "half reply"],
)
def test_junk_in_both_directions_before_the_greeting(device, archive, junk):
    wire = Wire(device)
    wire.to_device += junk
    wire.to_pc += junk
    wire.sync()
    assert_whole(device, archive)


def test_half_a_frame_and_then_silence_leaves_the_buttons_working(device, player, archive):
    device.incoming += frames.encode(frames.REQUEST, 7, b"read 01abcdef0000 0 2304")[:20]
    player.press("up")
    player.expect("+1")
    player.wait(5000)
    assert not device.outgoing
    Wire(device).sync()
    assert_whole(device, archive)


@pytest.mark.parametrize("rate", [0.0003, 0.003])
@pytest.mark.parametrize("seed", range(2))
def test_bytes_dropped_flipped_and_added(device, archive, rate, seed):
    spoil = noise(random.Random(seed), rate)
    wire = Wire(device, up=spoil, down=spoil)
    wire.sync()
    link = wire.link()
    link.put("people", PEOPLE)
    assert link.get("people") == PEOPLE
    assert_whole(device, archive)


def test_a_line_that_spoils_every_long_reply_gets_smaller_reads(device, archive):
    def spoil(data):  # each 700th byte, so no whole piece ever arrives
        return data[1:] if len(wire.received) % 700 < len(data) else data

    wire = Wire(device, down=spoil)
    wire.sync()
    assert_whole(device, archive)


def test_a_hopeless_line_ends_in_a_message(device, archive):
    wire = Wire(device)
    link = wire.link()
    wire.down = noise(random.Random(1), 0.5)
    with pytest.raises(Lost, match="too noisy"):
        link.logs()
    assert wire.ms < 60_000


@pytest.mark.parametrize("how", ["pulled", "dead"])
def test_the_cable_is_pulled_at_any_point(device, tmp_path, how):
    """Before, in and after each request and each reply."""
    fresh = {path: path.read_bytes() for path in device.data.rglob("*.log")}
    whole = Wire(device)
    whole.sync()
    ends = [at for at, byte in enumerate(whole.received) if byte == 10]
    points = sorted({0, *ends[1:-1:2], *(at + 70 for at in ends[:-2:2])})
    assert len(points) > 15
    for point in points if how == "pulled" else points[::5]:
        device.power_off()
        for path in list(device.data.rglob("*.log")):
            path.unlink()
        for path, data in fresh.items():
            path.write_bytes(data)
        device.power_on()

        def pull(wire, point=point):
            setattr(wire, how, len(wire.received) >= point)

        with open_archive(tmp_path / str(point)) as archive:
            archive.db.execute("PRAGMA synchronous = OFF")
            wire = Wire(device, meanwhile=pull)
            try:
                wire.sync(archive)
            except (Lost, NoAnswer):
                assert wire.ms < 12_000
            held, flash = in_archive(archive), on_flash(device)
            assert all(flash[id].startswith(data) for id, data in held.items())
            assert all(held[id] == flash[id] for id in marked_synced(device))
            Wire(device).sync(archive)
            assert_whole(device, archive)


def test_a_long_log_gets_across_a_cable_that_keeps_failing(device, archive):
    put_on_flash(device, logs.random_game("counters", 2, 300))
    for attempts in range(1, 20):  # noqa: B007
        try:
            Wire(device, meanwhile=lambda w: setattr(w, "pulled", len(w.received) > 9000)).sync()
            break
        except Lost:
            pass
    assert 2 < attempts < 10
    assert_whole(device, archive)


@pytest.mark.parametrize("point", [300, 1500, 6000, 9000])
def test_a_reboot_in_mid_sync_is_ridden_out(device, archive, point):
    reboot = once(lambda wire: len(wire.received) > point, Wire.reboot)
    Wire(device, meanwhile=reboot).sync()
    assert reboot.done
    assert_whole(device, archive)


def test_a_document_is_replaced_whole_or_not_at_all(device):
    Wire(device).link().put("people", PEOPLE[:1])
    with pytest.raises(Lost):
        pulled = Wire(device, meanwhile=lambda w: setattr(w, "pulled", len(w.sent) > 900))
        pulled.link().put("people", PEOPLE)
    assert device.app.settings.people() == PEOPLE[:1]
    reboot = once(lambda wire: len(wire.sent) > 900, Wire.reboot)
    Wire(device, meanwhile=reboot).link().put("people", PEOPLE)
    assert reboot.done and device.app.settings.people() == PEOPLE


def test_a_document_that_changes_while_it_is_read_is_read_again(device):
    before, after = PEOPLE * 4, [person[::-1] for person in PEOPLE * 4]
    write = device.app.settings.documents.write
    write("people", before)
    change = once(lambda wire: len(wire.received) > 1000, lambda _: write("people", after))
    assert Wire(device, meanwhile=change).link().get("people") == after


class Prompt(Wire):
    """A board at MicroPython's prompt, where Ctrl-D runs main.py. The raw prompt is silent."""

    def __init__(self, device, raw=False, installed=True):
        super().__init__(device)
        self.state, self.installed = "raw" if raw else "prompt", installed

    def write(self, data):
        if self.state == "running":
            return super().write(data)
        self.sent += data
        if b"\x02" in data or (b"\x03" in data and self.state == "prompt"):
            self.state = "prompt"
            self.to_pc += b"\r\n>>> "
        if b"\x04" in data and self.state == "prompt" and self.installed:
            self.state = "running"
            self.reboot()
        elif self.state == "prompt":
            self.to_pc += bytes(byte for byte in data if byte >= 32)
        return None


@pytest.mark.parametrize("raw", [False, True])
def test_a_board_at_the_prompt_is_restarted_and_synced(device, archive, raw):
    Prompt(device, raw).sync()
    assert_whole(device, archive)


def test_a_prompt_without_tallybox_is_named_and_its_echo_is_no_reply(device):
    wire = Prompt(device, installed=False)
    with pytest.raises(Problem, match=r"MicroPython's prompt(.|\n)*tallybox flash"):
        wire.link()
    assert wire.sent.count(b"\x04") == 1
    typed = wire.sent.translate(None, b"\x03\x04").split(b"\n")
    assert all(line.startswith(b"#") for line in typed if line)


def test_a_running_device_is_never_interrupted(device):
    wire = Wire(device)
    wire.reboot(4000)
    wire.sync()
    assert not set(wire.sent) & {3, 4}


def test_silence_gives_a_message_after_five_seconds(device):
    wire = Wire(device)
    wire.dead = True
    with pytest.raises(NoAnswer, match="No Tallybox answers on wire"):
        wire.link()
    assert 5000 <= wire.ms < 6000 and wire.sent.count(b"hello") >= 9


def test_other_equipment_that_never_stops_talking_gives_a_message(device):
    wire = Wire(device, meanwhile=lambda wire: wire.to_pc.extend(b"$GPGGA,,,,,,0,00*66\r\n"))
    wire.dead = True
    with pytest.raises(NoAnswer):
        wire.link()
    assert wire.ms < 6000


def test_a_device_that_is_short_of_memory_gets_smaller_requests(device, archive, monkeypatch):
    encode = frames.encode

    def cramped(mark, sequence, *text):
        if sum(map(len, text)) > 600:
            raise MemoryError
        return encode(mark, sequence, *text)

    monkeypatch.setattr(frames, "encode", cramped)
    wire = Wire(device)
    wire.sync()
    assert b"no memory" in wire.received
    assert_whole(device, archive)
