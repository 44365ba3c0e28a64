"""Reads a page of plays from BoardGameGeek, as its XML API gives it."""

import re
from dataclasses import replace
from xml.etree import ElementTree
from xml.parsers import expat

from tallybox_engine.result import COMPETITIVE, EVERYBODY, NOBODY

from ..problem import Problem
from . import limits
from .new_play import new_play
from .reading import FoundPlay, Reading
from .records import day_in, name_in, note_in, read_each, score_in, seconds_in, text_in

MOST_REPEATS = 1000
ANONYMOUS = ("", "anonymous player")


def read(reading: Reading, text: str) -> None:
    reading.form = "plays from BoardGameGeek"
    unknown = Problem("is not a page of BoardGameGeek's plays, which starts with <plays>.")
    if "<plays" not in text[:2000]:
        raise unknown
    data = re.sub(r"^<\?xml[^>]*>", "", text.strip().rstrip("\x1a\0")).encode()  # now in UTF-8
    try:
        limits.check_xml(data)
    except expat.ExpatError as error:
        raise Problem(f"is damaged XML. Save it again. {str(error).capitalize()}.") from None
    root = ElementTree.fromstring(data)
    records = root.findall("play")
    total = root.get("total", "")[:9]
    if total.isdecimal() and int(total) > len(records):
        reading.left_out.append(f"{int(total) - len(records)} plays that are on other pages")
    read_each(reading, records, lambda number, record: _plays_of(reading, number, record))


def _plays_of(reading: Reading, number: int, record: ElementTree.Element) -> list[FoundPlay]:
    seats = record.findall("players/player")
    names = [name_in(seat.get("name") or seat.get("username")) for seat in seats]
    folded = [name.casefold() for name in names]
    guests = [at for at, one in enumerate(folded, 1) if one in ANONYMOUS or one in folded[: at - 1]]
    won = [at for at, seat in enumerate(seats, 1) if seat.get("win") == "1"]
    together = len(won) == len(seats) > 1
    play = new_play(
        name_in(record.findall("item")[0].get("name"), "The title"),
        [name or "Anonymous player" for name in names],
        [score_in(reading, number, seat.get("score")) for seat in seats],
        EVERYBODY if together else won or NOBODY,
        teams=[""] * len(seats),
        kind="" if together else COMPETITIVE,
        guests=guests,
    )
    play.undecided = not won  # a loss looks the same there as a result that nobody entered
    play.roles = [text_in(reading, number, seat.get("color")) for seat in seats]
    day = record.get("date", "")
    play.date = "" if day in ("", "0000-00-00") else day_in(day)
    play.estimated = not play.date
    play.seconds = seconds_in(record.get("length"), 60)
    play.place = text_in(reading, number, record.get("location"))
    play.note = note_in(reading, number, record.findtext("comments"))
    play.ignored = "1" in (record.get("incomplete"), record.get("nowinstats"))
    play.source = "bgg:" + record.attrib["id"]
    repeats = max(1, int(record.get("quantity") or 1))
    if repeats > MOST_REPEATS:
        raise Problem(f"it stands for over {MOST_REPEATS} plays. Correct its quantity.")
    return [FoundPlay(number, replace(play)) for _ in range(repeats)]
