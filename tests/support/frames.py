"""Seeded nonsense as requests, and a device's one reply to each."""

from support import logs
from tallybox_device.serial import frames

VERBS = ("hello", "list", "read", "now", "sum", "keep", "get", "put", "commit", "", "HELLO", "eval")
WORDS = (
    *(logs.id_of(1), logs.id_of(1), "0", "0", "1", "32", "3072", "3073", "-1", "1e3", "9" * 40),
    *("", "²", "\0", "abcdef", ".", "../../main.py", "/", "own1", "own9", "people", "settings"),
    *("crash", "draft", "bnVsbA==", "=", "A", "00000000", "__import__('os')"),
)


def requests(rng, count):
    for _ in range(count):
        words = [rng.choice(VERBS), *rng.choices(WORDS, k=rng.choice((0, 2, 2, 3, 3, 4)))]
        yield " ".join(words).encode() + rng.choice([b""] * 20 + [b"\xff", b" "])


def answer(device, text):
    device.incoming += frames.encode(frames.REQUEST, 5, text)
    device.advance(4)
    replies = frames.FrameReader(frames.REPLY, frames.LONGEST_REPLY).feed(bytes(device.outgoing))
    assert all(byte == 10 or 32 <= byte < 127 for byte in device.outgoing)
    device.outgoing.clear()
    ((sequence, reply),) = replies
    assert sequence == 5
    return reply
