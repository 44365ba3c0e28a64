"""A serial cable to a virtual device, at a true 115200 baud on a virtual clock, with faults."""

import serial

from tallybox_host.archive import open_archive
from tallybox_host.link.protocol import Link
from tallybox_host.link.sync import sync

BYTES_PER_MS, RING = 11.52, 260
ROM_NOISE = (
    b"\xff\xfe\x00\x80ets Jul 29 2019 12:21:46\r\n\r\n"
    b"rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\n"
    b"load:0x3fff0030,len:4728\r\nentry 0x400805a8\r\n\xc3#1!"
)


class Wire:
    """What a Link takes for its port. `up` and `down` may spoil the bytes to and from the device,
    and `meanwhile` runs between any two turns of the device's loop."""

    def __init__(self, device, up=bytes, down=bytes, meanwhile=lambda wire: None):
        self.device, self.up, self.down, self.meanwhile = device, up, down, meanwhile
        self.ms = 0.0
        self.sent, self.received = bytearray(), bytearray()
        self.to_device, self.to_pc = bytearray(), bytearray()
        self.overflowed = 0
        self.pulled = self.dead = False  # the port is gone; or it stays, and carries nothing
        self._busy_until = self._clocked = self._sent_until = 0.0

    def link(self, **options):
        return Link(self, "wire", clock=lambda: self.ms / 1000, **options)

    def sync(self, archive=None):
        if archive:
            return list(sync(self.link(), archive))
        with open_archive() as opened:
            return self.sync(opened)

    def stall(self, ms):
        """The firmware stands still, as in a flash erase, while its ring goes on filling."""
        self._busy_until = max(self._busy_until, self.ms + ms)

    def reboot(self, ms=1500):
        self.device.power_off()
        self.device.outgoing.clear()
        self.device.power_on()
        self.to_pc += ROM_NOISE
        self.stall(ms)

    @property
    def in_waiting(self):
        return len(self.to_pc)

    def write(self, data):
        self._check()
        self.sent += data
        self.to_device += b"" if self.dead else self.up(data)

    def read(self, size):
        self._check()
        if not self.to_pc:
            self.turn()
        data, self.to_pc[:size] = bytes(self.to_pc[:size]), b""
        return data

    def turn(self):
        device = self.device
        self.meanwhile(self)
        count = int((self.ms - self._sent_until) * BYTES_PER_MS)
        arrived, self.to_device[:count], self._sent_until = self.to_device[:count], b"", self.ms
        room = RING - len(device.incoming)
        device.incoming += arrived[:room]
        self.overflowed += len(arrived[room:])
        if self.ms < self._busy_until:
            self.ms += 10
            return
        device.chip.pass_time(int(self.ms) - int(self._clocked))
        self._clocked = self.ms
        rest = device.loop.tick()
        data = bytes(device.outgoing)
        device.outgoing.clear()
        self.ms += max(0.5, rest, len(data) / BYTES_PER_MS)
        self.received += data
        self.to_pc += b"" if self.dead or not data else self.down(data)

    def _check(self):
        if self.pulled:
            raise serial.SerialException("device disconnected")


def noise(rng, rate):
    """Drops, flips or adds one byte in about 1 / rate."""

    def spoil(data):
        out = bytearray()
        for byte in data:
            if rng.random() >= rate:
                out.append(byte)
            else:
                flipped, junk = byte ^ 1 << rng.randrange(8), rng.randrange(256)
                out += bytes(rng.choice([[], [flipped], [byte, junk]]))
        return bytes(out)

    return spoil


def put_on_flash(device, session, folder="games"):
    """Put a log on a CPython device's flash, as if it had been played there."""
    header = session.header
    name = f"{header['number']:04d}.{header['game']}.{header['id']}.log"
    path = device.data / "tallybox" / folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(session.log.data)
    return path


def on_flash(device):
    """Each log's bytes, by its id."""
    return {path.name.split(".")[2]: path.read_bytes() for path in device.data.rglob("*.log")}


def marked_synced(device):
    return {log.id for log in device.app.logs.stored() if log.synced}


def in_archive(archive):
    """The one version of each log. Two would mean that a game was doubled."""
    held = {id: archive.logs.held(id) for id in archive.logs.sums()}
    assert all(len(versions) == 1 for versions in held.values())
    assert len(archive.entries()) == len(held)
    return {id: versions[0] for id, versions in held.items()}
