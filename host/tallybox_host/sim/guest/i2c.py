"""The controller's end of the panel's bus, in hardware and in software."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    class BusHost(Protocol):
        board: str
        wires: dict[str, int]
        grounded: set[int]
        bus: Callable[[int, bytes], bool]

        def block(self, ms: int) -> None: ...


_EIO, _ENODEV, _ETIMEDOUT = 5, 19, 110
SOFT = -1  # for the bus of a machine.SoftI2C


class I2c:
    def __init__(
        self, chip: "BusHost", bus: int, sda: int, scl: int, freq: int, timeout: int
    ) -> None:
        if chip.board == "pico" and bus != SOFT and (sda % 4, scl % 4) != (2 * bus, 2 * bus + 1):
            raise ValueError("bad SDA or SCL pin")
        if bus > (0 if chip.board == "esp32-c3" else 1):
            raise ValueError("that I2C bus does not exist")
        self._chip, self._freq, self._timeout_ms = chip, freq, timeout // 1000
        self._soft, self._sda, self._scl = bus == SOFT, sda, scl
        self._wired = (sda, scl) == (chip.wires["sda"], chip.wires["scl"])

    def writeto(self, address: int, data: "Any") -> None:
        if self.carries(len(data)) and not (self._wired and self._chip.bus(address, bytes(data))):
            raise self.silence()

    def writevto(self, address: int, parts: "Sequence[Any]") -> None:
        self.writeto(address, b"".join([bytes(part) for part in parts]))

    def carries(self, count: int) -> bool:
        """Raises if that many bytes time out. False if they are lost, and yet seem to arrive."""
        chip, ms = self._chip, self._timeout_ms
        sda_low, scl_low = self._sda in chip.grounded, self._scl in chip.grounded
        if self._soft:  # its timeout is for SCL to rise, and a low SDA reads as an acknowledge
            if not scl_low:
                return not sda_low
        elif not (sda_low or scl_low):
            if (count + 1) * 9 * 1000 <= ms * self._freq:
                return True
        elif chip.board != "pico":
            # Up to 1.28 the port allows 100 ms a byte, and ESP-IDF raises that to a second.
            ms = max(1000, 100 * (1 + count))
        chip.block(ms)
        raise OSError(_ETIMEDOUT)

    def silence(self) -> OSError:
        return OSError(_EIO if self._chip.board == "pico" and not self._soft else _ENODEV)
