"""The lines of the serial protocol, for both of its ends. docs/protocol.md describes them."""

from binascii import crc32

from tallybox_engine.log.record import unseal

REQUEST, REPLY = b"#1?", b"#1!"
LONGEST_REQUEST, LONGEST_REPLY = 192, 3200  # with the line feed on each side


def encode(mark: bytes, sequence: int, *text: bytes) -> bytes:
    """With one copy of the text, since a board pays for each in collections."""
    head = mark + str(sequence).encode() + b" "
    crc = crc32(head)
    for part in text:
        crc = crc32(part, crc)
    return b"".join((b"\n", head) + text + (f"*{crc:08x}\n".encode(),))


class FrameReader:
    """Picks the frames with one mark out of noise, in bounded memory."""

    def __init__(self, mark: bytes, longest: int) -> None:
        self._mark, self._longest, self._line = mark, longest, b""

    def feed(self, data: bytes) -> "list[tuple[int, bytes]]":
        """The sequence number and text of each frame that this completes."""
        lines = (self._line + data).replace(b"\r", b"\n").split(b"\n")
        self._line = lines.pop()[-self._longest :]
        frames = []
        for line in lines:
            at = line.rfind(self._mark)
            text = unseal(line[at:]) if at >= 0 and len(line) - at <= self._longest - 2 else None
            parts = text[len(self._mark) :].split(b" ", 1) if text else []
            if len(parts) == 2 and parts[0].isdigit() and len(parts[0]) < 9:
                frames.append((int(parts[0].decode()), parts[1]))
        return frames
