"""What a screen reader hears: where the cursor is, and the screen with names by their numbers."""

import re
from typing import Any, NamedTuple

from tallybox_device.display.canvas import WIDTH

from ..device import ARROWS, Device, Text

_NUMBER = re.compile(r"[-+]?\d+")
_BANNER_Y = 3  # the lowest that a banner's text starts


class Speech(NamedTuple):
    cursor: str
    screen: str


def speech(device: Device) -> Speech:
    texts = [one for one in device.texts() if one.text not in ARROWS]
    if not texts:
        return Speech("", "")
    inverse = {Text(*one) for one in device.probe("inverse") or ()}
    lit = [one for one in texts if one in inverse]
    banner = [one for one in lit if one.y <= _BANNER_Y and one.x < WIDTH / 2 < one.x + one.width]
    if table := device.probe("table"):
        return _table("".join(one.text for one in banner), *table)
    cursor = " ".join(one.text for one in lit if one not in banner)
    at, count = device.probe("cursor") or (0, 0)
    if cursor and count > 1:
        cursor += f", {at + 1}/{count}"
    return Speech(cursor, " | ".join(_phrases(texts)))


def _table(banner: str, headline: str, areas: list[Any]) -> Speech:
    """It says what is scrolled away too. A change that has not settled is the cursor's alone."""
    cursor, parts = "", [banner, headline]
    for title, counters in areas:
        readings = []
        for label, value, selected, change in counters:
            name = "" if label and label in title else label
            readings.append(f"{name} {value - change if change else value}".strip())
            if selected:
                cursor = f"{', '.join(filter(None, (title, name)))}: {value}"
                cursor += f" ({change:+d})" if change else ""
        parts.append(": ".join(filter(None, (title, ", ".join(readings)))))
    return Speech(cursor, " | ".join(filter(None, parts)))


def _phrases(texts: list[Text]) -> list[str]:
    """A number joins the lone label on its left, or else the caption that stands over it."""
    said = {one: one.text for one in texts}
    for number in (one for one in texts if _NUMBER.fullmatch(one.text)):
        words = [one for one in texts if not _NUMBER.fullmatch(one.text) and one in said]
        row = [one for one in texts if one.y == number.y]
        owners = [one for one in words if row == [one, number]] or [
            one
            for one in words
            if one.y > _BANNER_Y
            and number.height > one.height
            and 0 <= number.y - one.y - one.height < 9
            and abs(2 * (one.x - number.x) + one.width - number.width) < 8
        ]
        if owners:
            said[owners[0]] += " " + said.pop(number)
    return list(said.values())
