"""A Pi's header and USB cable, as its libraries and its kernel present them."""

import errno
import os
import select
import threading
import tty

from tallybox_host.sim.oled import EmulatedOled


class Gpio:
    """RPi.GPIO 0.7.1, with the refusals of its py_gpio.c."""

    BOARD, BCM, OUT, IN, LOW, HIGH, PUD_OFF, PUD_DOWN, PUD_UP = 10, 11, 0, 1, 0, 1, 20, 21, 22

    def __init__(self, driven):
        self.grounded, self.directions, self.pulls = set(), {}, {}
        self.mode = self.failure = None
        self.reads = 0
        self._driven = driven

    def setmode(self, mode):
        self.mode = mode

    def setup(self, channel, direction, pull_up_down=PUD_OFF, initial=-1):
        if self.failure:
            raise self.failure
        if self.mode != self.BCM:
            raise RuntimeError("Please set pin numbering mode")
        if (pull_up_down != self.PUD_OFF) if direction == self.OUT else (initial != -1):
            raise ValueError("that parameter is not valid for this direction")
        for gpio in [channel] if isinstance(channel, int) else channel:
            self.directions[gpio], self.pulls[gpio] = direction, pull_up_down
            if initial != -1:
                self.output(gpio, initial)

    def input(self, gpio):
        if gpio not in self.directions:
            raise RuntimeError("You must setup() the GPIO channel first")
        self.reads += 1
        return int(self.pulls[gpio] == self.PUD_UP and gpio not in self.grounded)

    def output(self, gpio, level):
        if self.directions.get(gpio) != self.OUT:
            raise RuntimeError("The GPIO channel has not been set up as an OUTPUT")
        self._driven(gpio, int(level))

    def add_event_detect(self, *_, **__):
        raise RuntimeError("Failed to add edge detection")  # from Linux 6.6 on

    def cleanup(self):
        self.mode, self.directions = None, {}


class I2cDev:
    """/dev/i2c-1: an ioctl picks the address, and then each write is one transfer."""

    I2C_SLAVE = 0x0703

    def __init__(self):
        self.oled = EmulatedOled()
        self.failure = None
        self.looks = []  # whether the panel was lit, and its contrast, after each transfer
        self._address = 0

    def open(self, path, *_, **__):
        if self.failure or path != "/dev/i2c-1":
            raise self.failure or FileNotFoundError(errno.ENOENT, "No such file", path)
        return self

    def ioctl(self, file, request, address):
        assert request == self.I2C_SLAVE
        self._address = address

    def write(self, data):
        if not self.oled.write(self._address, bytes(data)):
            raise OSError(errno.EREMOTEIO, "Remote I/O error")
        self.looks.append((self.oled.lit, self.oled.contrast))
        return len(data)

    def read(self, count):
        self.write(b"")
        return bytes(count)

    def fileno(self):
        return -1

    def close(self):
        pass


class Cable:
    """Two ptys back to back. The Pi's end starts as a terminal, and hangs up at an unplug."""

    def __init__(self, folder):
        self.pi, self.pc = folder / "ttyGS0", folder / "ttyACM0"
        self._files = []

    def plug(self):
        self._files = [*os.openpty(), *os.openpty()]
        tty.setraw(self._files[3])
        self.pi.symlink_to(os.ttyname(self._files[1]))
        self.pc.symlink_to(os.ttyname(self._files[3]))
        self._pulled = threading.Event()
        self._thread = threading.Thread(target=self._carry, daemon=True)
        self._thread.start()

    def unplug(self):
        if self._files:
            self._pulled.set()
            self._thread.join()
            self.pi.unlink()
            self.pc.unlink()
        while self._files:
            os.close(self._files.pop())

    def _carry(self):
        other = {self._files[0]: self._files[2], self._files[2]: self._files[0]}
        while not self._pulled.is_set():
            for end in select.select(list(other), [], [], 0.02)[0]:
                os.write(other[end], os.read(end, 4096))
