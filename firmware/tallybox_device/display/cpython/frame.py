"""For CPython, the part of MicroPython's framebuf that the canvas uses. It is not flashed."""

MONO_VLSB = 0


class FrameBuffer:
    """Pages of 8 rows, a byte to a column. A run of columns is worked on as one integer."""

    def __init__(self, buffer: bytearray, width: int, height: int, format: int) -> None:
        self.buffer, self.width, self.height = buffer, width, height

    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        top, bottom = max(y, 0), min(y + height, self.height)
        if left < right and top < bottom:
            rows = (1 << bottom) - (1 << top)
            for page in range(top // 8, (bottom + 7) // 8):
                self._paint(page, left, bytes([rows >> 8 * page & 255]) * (right - left), ink)

    def blit(self, source: "FrameBuffer", x: int, y: int, key: int, palette: object = None) -> None:
        """Draw the source's lit pixels in the colour that is not `key`."""
        left, right = max(-x, 0), min(source.width, self.width - x)
        if left >= right:
            return
        for page in range((source.height + 7) // 8):
            columns = source.buffer[page * source.width + left : page * source.width + right]
            for part, shifted in enumerate(_SHIFTS[y % 8]):
                if 0 <= (to := y // 8 + page + part) < self.height // 8:
                    self._paint(to, x + left, bytes(columns.translate(shifted)), 1 - key)

    def _paint(self, page: int, x: int, mask: bytes, ink: int) -> None:
        start = page * self.width + x
        old, new = int.from_bytes(self.buffer[start : start + len(mask)]), int.from_bytes(mask)
        self.buffer[start : start + len(mask)] = (old | new if ink else old & ~new).to_bytes(
            len(mask)
        )


_SHIFTS = [
    [bytes((byte << by) >> 8 * part & 255 for byte in range(256)) for part in (0, 1)]
    for by in range(8)
]
