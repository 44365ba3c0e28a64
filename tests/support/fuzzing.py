"""Seeded ways to spoil bytes and JSON."""

import copy
import json

from tallybox_engine.log import record

ODD = (
    *(None, True, 0, 1, -1, 3, 2**31, 10**30, -(10**30), 1.5),
    *("", "x", "kind", "seat", "text", "set", "__class__", "_table", "{0}", "../x", "я" * 300),
    *([], [[]], [0], ["set"], ["seat", "x"], ["seat", -9], ["text"], [0, "over", 0, 1], {}),
    {"a": 1},
)


def spoiled(rng, data):
    """One to four flips, cuts, repeats or runs of junk."""
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at, count = rng.randrange(len(data) + 1), rng.choice((1, 1, 5, 60, 600))
        data[at : at + rng.choice((0, 1, count))] = rng.choice(
            [b"", rng.randbytes(count), b"\xff" * count, b"\n", data[max(0, at - count) : at]]
        )
    return bytes(data)


def twisted(rng, value):
    """The same JSON, but for one part."""
    if isinstance(value, list | dict) and value and rng.random() < 0.9:
        value = copy.copy(value)
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.1:
            del value[key]
        else:
            value[key] = twisted(rng, value[key])
        return value
    return rng.choice(ODD)


def hostile(rng, data):
    """The log with a few bodies twisted, and every checksum right."""
    lines = data.split(b"\n")
    whole = [at for at, line in enumerate(lines) if line]
    for _ in range(rng.randint(1, 3)):
        at = rng.choice([whole[0], whole[1], whole[-1], whole[-1], rng.choice(whole)])
        body = json.loads(lines[at][1:-9])
        lists = [n for n, part in enumerate(body) if isinstance(part, list)] if at and body else []
        if isinstance(body, list) and lists and rng.random() < 0.8:
            part = rng.choice(lists)
            body[part] = twisted(rng, body[part])
        else:
            body = twisted(rng, body)
        line = record.encode(chr(lines[at][0]), body)
        lines[at] = line if isinstance(body, list | dict) else lines[at]
    return b"\n".join(lines)
