"""A microcontroller's pins, clock and dice, as MicroPython's modules present them."""

from .i2c import SOFT, I2c

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MACHINES = {
    "pico": "Raspberry Pi Pico with RP2040",
    "esp32": "Generic ESP32 module with ESP32",
    "esp32-c3": "ESP32C3 module with ESP32C3",
    "esp32-s3": "Generic ESP32S3 module with ESP32S3",
}
_PERIOD = 1 << 30
# Soft callbacks run between bytecodes, so they wait out a call into C. Erasing and programming the
# flash also mask the interrupts themselves, and each source then latches one.
RUNNING, IN_C, MASKED = 0, 1, 2
_SCHEDULER_DEPTH = 8


class VirtualChip:
    """`wires` gives the GPIO that each part is soldered to. `bus` takes an I2C write, and tells
    whether anything acknowledged it. `driven` hears of each level put on an output."""

    def __init__(
        self,
        board: str,
        wires: "dict[str, int]",
        unique_id: bytes,
        seed: int,
        bus: "Callable[[int, bytes], bool]",
        driven: "Callable[[int, int], None]" = lambda gpio, level: None,
        ticks: int = 0,
    ) -> None:
        self.board, self.wires, self.bus, self.driven = board, wires, bus, driven
        self.now = 0  # milliseconds since power-on
        self.napped = 0  # those of them in light sleep, with the USB clock stopped
        self.mounted = board == "pico"  # by a PC, as far as its USB stack knows
        self.wait: Callable[[int], None] = self.pass_time  # keys may change meanwhile
        self.millivolts = 0  # of the battery
        self.grounded: set[int] = set()
        self.handlers: dict[int, tuple[Callable[[], None], bool]] = {}  # and whether it is hard
        self.timer: Timer | None = None
        self._stall = RUNNING
        self._latched: set[int] = set()
        self._missed_ticks = 0
        self._scheduled: list[Callable[[], None]] = []
        self.machine, self.time = Machine(self, unique_id), Time(self, ticks)
        self.random = Random(seed)

    def set_key(self, key: str, down: bool) -> None:
        gpio = self.wires[key]
        if not down:
            self.grounded.discard(gpio)
            self.mounted |= key == "usb" and self.board == "pico"
        elif gpio not in self.grounded:
            self.grounded.add(gpio)
            if self._stall == MASKED:
                self._latched.add(gpio)
            elif gpio in self.handlers:
                self._interrupt(*self.handlers[gpio])

    def pass_time(self, ms: int) -> None:
        end, timer = self.now + ms, self.timer
        while timer and timer.due <= end:
            self.now = max(self.now, timer.due)
            timer.due = self.now + timer.period
            if self._stall == MASKED:
                self._missed_ticks += 1
            else:
                self._interrupt(timer.fire, False)
        self.now = end

    def block(self, ms: int) -> None:
        """Spend that long in a call into C."""
        self.stall(IN_C)
        self.wait(ms)
        self.stall(RUNNING)

    def stall(self, how: int) -> None:
        """What the processor is doing from now on."""
        if self._stall == MASKED != how:
            self._stall = IN_C
            # A Pico's timer catches up on every tick that it missed, before any pin's turn.
            for _ in range(min(self._missed_ticks, 100 if self.board == "pico" else 1)):
                if self.timer:
                    self._interrupt(self.timer.fire, False)
            for gpio in sorted(self._latched):
                if gpio in self.handlers:
                    self._interrupt(*self.handlers[gpio])
            self._latched, self._missed_ticks = set(), 0
        self._stall = how
        while how == RUNNING and self.run_a_callback():
            pass

    def run_a_callback(self) -> bool:
        """True if more wait."""
        if self._scheduled:
            self._scheduled.pop(0)()
        return bool(self._scheduled)

    def _interrupt(self, handler: "Callable[[], None]", hard: bool) -> None:
        if hard or self._stall == RUNNING:
            handler()
        elif len(self._scheduled) < _SCHEDULER_DEPTH:
            self._scheduled.append(handler)


class Timer:
    def __init__(self, chip: VirtualChip, id: int) -> None:
        if (id == -1) != (chip.board == "pico"):  # a Pico has only virtual ones, and an ESP32 none
            raise ValueError("Timer doesn't exist")
        self._chip = chip

    def init(self, period: int, callback: "Callable[[Timer], None]") -> None:
        self.period, self.due = period, self._chip.now + period
        self.fire, self._chip.timer = lambda: callback(self), self

    def deinit(self) -> None:
        self._chip.timer = None


class VirtualPin:
    def __init__(self, chip: VirtualChip, gpio: int) -> None:
        self.gpio, self._chip = gpio, chip
        self._output = self._pulled = False
        self._handler: Callable[[VirtualPin], None] | None = None
        chip.handlers[gpio] = (self._fell, False)

    def init(self, mode: int, pull: "int | None", value: int) -> None:
        chip, gpio, self._output = self._chip, self.gpio, mode == Pins.OUT
        # An ESP32's GPIO 34 to 39 take the request for a pull-up, and have none.
        self._pulled = pull == Pins.PULL_UP and not (chip.board == "esp32" and gpio >= 34)
        self._pulled |= gpio == chip.wires.get("usb")  # by USB's 5 V
        if self._output:
            self.value(value)

    def value(self, level: "int | None" = None) -> int:
        if level is not None and self._output:
            self._chip.driven(self.gpio, level)
        return int(self._pulled and self.gpio not in self._chip.grounded)

    def irq(
        self, handler: "Callable[[VirtualPin], None]", trigger: int, hard: bool = False
    ) -> None:
        if hard and self._chip.board != "pico":
            raise TypeError("extra keyword arguments given")
        if trigger & Pins.IRQ_FALLING:
            self._handler, handlers = handler, self._chip.handlers
            handlers[self.gpio] = (handlers[self.gpio][0], hard)

    def _fell(self) -> None:
        if self._handler:
            self._handler(self)


class Pins:
    """Stands for the class machine.Pin. As on a board, the pins are there beforehand, and take
    none of the firmware's heap."""

    IN, OUT, PULL_UP, IRQ_FALLING = 0, 1, 1, 4

    def __init__(self, chip: VirtualChip) -> None:
        self._chip = chip
        self._pins = {gpio: VirtualPin(chip, gpio) for gpio in chip.wires.values()}

    def __call__(
        self, gpio: int, mode: int = -1, pull: "int | None" = None, value: int = 0
    ) -> VirtualPin:
        pin = self._pins.get(gpio) or VirtualPin(self._chip, gpio)
        pin.init(mode, pull, value)
        return pin


class Adc:
    """Behind the Pico's own divider of three on GPIO29, or the guide's divider of two."""

    def __init__(self, chip: VirtualChip, gpio: int) -> None:
        self._chip, self._divider = chip, 3 if (chip.board, gpio) == ("pico", 29) else 2
        self._top = 3300 if chip.board == "pico" else 950

    def atten(self, setting: int) -> None:
        self._top = (950, 1250, 1750, 2450)[setting]

    def read_uv(self) -> int:
        return min(self._top, self._chip.millivolts // self._divider) * 1000

    def read_u16(self) -> int:
        return self.read_uv() // 1000 * 65535 // self._top


class UsbControl:
    """A Pico's SIE_CTRL, the one register of machine.mem32 that is here. The chip sees no unplug,
    but data lines that are pulled down and not up are a bus reset."""

    def __init__(self, chip: VirtualChip) -> None:
        self._chip, self._values = chip, {0x5011004C: 0x20010000} if chip.mounted else {}

    def __getitem__(self, address: int) -> int:
        return self._values[address]

    def __setitem__(self, address: int, value: int) -> None:
        self._values[address] = value
        if value >> 15 & 3 == 1:
            self._chip.mounted = False


class Machine:
    bus_class = I2c

    def __init__(self, chip: VirtualChip, unique_id: bytes) -> None:
        self._chip, self._id = chip, unique_id
        self.Pin, self.mem32 = Pins(chip), UsbControl(chip)
        self._woke = -1

    def I2C(  # noqa: N802
        self, bus: int, sda: VirtualPin, scl: VirtualPin, freq: int, timeout: int = 50_000
    ) -> I2c:
        return self.bus_class(self._chip, bus, sda.gpio, scl.gpio, freq, timeout)

    def SoftI2C(self, scl: VirtualPin, sda: VirtualPin, freq: int, timeout: int = 50_000) -> I2c:  # noqa: N802
        return self.I2C(SOFT, sda, scl, freq, timeout)

    def lightsleep(self, ms: int) -> None:
        """As in the least helpful of MicroPython 1.24 to 1.28. The tick counter runs on, and no
        pin ends it or has its edge noted. On a Pico, any alarm ends it."""
        chip, timer = self._chip, self._chip.timer
        if chip.board != "pico":
            if timer:  # which stands still
                timer.due += ms
        elif timer:
            ms = min(ms, timer.due - chip.now)
        elif chip.now != self._woke:  # before 1.26, any other wait leaves an alarm behind
            ms = 1
        handlers, chip.handlers = chip.handlers, {}
        chip.wait(ms)
        chip.handlers, self._woke = handlers, chip.now
        chip.napped += 0 if chip.mounted else ms

    def ADC(self, pin: VirtualPin) -> Adc:  # noqa: N802
        return Adc(self._chip, pin.gpio)

    def Timer(self, id: int) -> Timer:  # noqa: N802
        return Timer(self._chip, id)

    def unique_id(self) -> bytes:
        return self._id


class Time:
    def __init__(self, chip: VirtualChip, ticks: int) -> None:
        self._chip, self._ticks = chip, ticks

    def ticks_ms(self) -> int:
        return (self._ticks + self._chip.now) % _PERIOD

    def ticks_us(self) -> int:
        return self.ticks_ms() * 1000 % _PERIOD

    def sleep_ms(self, ms: int) -> None:
        self._chip.pass_time(ms)


class Random:
    """A xorshift generator, so that one seed rolls alike on both interpreters."""

    def __init__(self, seed: int) -> None:
        self._state = (seed * 2654435761 + 1) & 0xFFFFFFFF or 1

    def seed(self, value: int) -> None:
        """The firmware stirs in the moment of each press, which would undo a fixed seed."""

    def getrandbits(self, bits: int) -> int:
        state = self._state
        state ^= state << 13 & 0xFFFFFFFF
        state ^= state >> 17
        self._state = state ^ state << 5 & 0xFFFFFFFF
        return (self._state * 2246822519 & 0xFFFFFFFF) >> 32 - bits

    def randrange(self, stop: int) -> int:
        while (value := self.getrandbits(16)) >= 65536 // stop * stop:
            pass
        return value % stop
