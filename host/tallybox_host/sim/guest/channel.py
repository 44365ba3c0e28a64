"""The board's end of the side channel.

What runs on every turn of the loop makes no garbage, which the firmware would have to collect.
"""

import struct

from . import messages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Channel:
    def __init__(self, orders: int, reports: int) -> None:
        self._orders: Any = open(orders, "rb")  # noqa: SIM115
        self._reports: Any = open(reports, "wb")  # noqa: SIM115
        self._order, self._report = bytearray(messages.ORDER_SIZE), bytearray(messages.REPORT_SIZE)
        self.number = 0  # of the latest order

    def report(self, kind: int, data: "Any" = b"", length: int = -1) -> None:
        length = len(data) if length < 0 else length
        struct.pack_into(messages.REPORT, self._report, 0, kind, length)
        self._reports.write(self._report)
        self._reports.write(data, length)

    def order(self) -> int:
        """Wait for one, and return its kind."""
        if self._orders.readinto(self._order) != messages.ORDER_SIZE:
            raise SystemExit  # the simulator has gone
        self.number = 0
        for at in range(messages.ORDER_SIZE - 1, 0, -1):
            self.number = self.number << 8 | self._order[at]
        return self._order[0]

    def read(self, count: int) -> bytes:
        data: bytes = self._orders.read(count)
        return data
