"""Reads a date as people type it, in English or Russian. It never guesses day against month."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from dateutil import parser
from dateutil.relativedelta import relativedelta

from ..problem import Problem

DAYS_AGO = {"today": 0, "yesterday": 1, "сегодня": 0, "вчера": 1, "позавчера": 2}
RUSSIAN_MONTHS = (
    "янв январь января,фев февраль февраля,мар март марта,апр апрель апреля,май мая,"
    "июн июнь июня,июл июль июля,авг август августа,сен сент сентябрь сентября,"
    "окт октябрь октября,ноя нояб ноябрь ноября,дек декабрь декабря"
)
RUSSIAN_DAYS = (
    "пн понедельник,вт вторник,ср среда среду,чт четверг,пт пятница пятницу,"
    "сб суббота субботу,вс воскресенье"
)
# What dateutil takes from its default differs between these two, which shows what was left out.
DEFAULTS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 8, 1))


@dataclass(frozen=True)
class TypedDate:
    """A day, or a whole month or year."""

    first: date
    last: date
    at: time | None = None


class AmbiguousDate(Problem):
    def __init__(self, typed: str, one: date, two: date) -> None:
        self.readings = f"{typed!r} could be {one.day} {one:%B %Y} or {two.day} {two:%B %Y}."
        super().__init__(f"{self.readings} Write {one} or {two}.")


def _both(english: Sequence[tuple[str, ...]], russian: str) -> Any:
    return [(*one, *two.split()) for one, two in zip(english, russian.split(","), strict=True)]


class _Names(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "last", "the", "г", "года", "в", "во"]  # noqa: RUF012
    MONTHS = _both(parser.parserinfo.MONTHS, RUSSIAN_MONTHS)
    WEEKDAYS = _both(parser.parserinfo.WEEKDAYS, RUSSIAN_DAYS)


_NAMES = {day_first: _Names(dayfirst=day_first) for day_first in (True, False)}


def read_day(typed: str, day_first: bool | None = None) -> str:
    """The day on which a game was played, as 2026-03-05 or 2026-03-05T19:30."""
    read = read_date(typed, day_first=day_first)
    if read.first != read.last:
        raise Problem(f"{typed!r} is more than one day. Give the day too, like {read.first}.")
    if read.first > date.today() + timedelta(1):  # a day's grace for time zones
        raise Problem(f"{read.first} has not come yet. Give the day that the game was played.")
    return f"{read.first}T{read.at:%H:%M}" if read.at else str(read.first)


def day_comes_first(typed: str) -> bool | None:
    """None unless the date itself shows it, as 25/3/2026 does."""
    found = re.match(r"(\d\d?)[/-](\d\d?)\b", typed)
    first, second = (int(found[1]) > 12, int(found[2]) > 12) if found else (False, False)
    return first if first != second else None


def read_date(typed: str, today: date | None = None, day_first: bool | None = None) -> TypedDate:
    """`day_first` settles a date such as 3/5/2026."""
    today = today or date.today()
    text = " ".join(typed.lower().split())
    for name, days in DAYS_AGO.items():
        text = re.sub(rf"\b{name}\b", str(today - timedelta(days)), text)
    if ago := re.fullmatch(r"(\d{1,4}) (?:days? ago|(?:день|дня|дней) назад)", text):
        text = str(today - timedelta(int(ago[1])))
    if short := re.fullmatch(r"(\d\d?)\.(\d\d?)\.?( .*)?", text):  # or it would read as a number
        text = f"{short[1]}/{short[2]}{short[3] or ''}"
    # Nobody writes year, day, month, and dots always put the day first.
    if re.match(r"(\w+,? )?\d{4}", text):
        orders = [False]
    elif re.match(r"(\w+,? )?\d\d?\.\d", typed.strip()):
        orders = [True]
    else:
        orders = [True, False] if day_first is None else [day_first]
    try:
        readings = {_reading(text, order, today) for order in orders}
    except (ValueError, OverflowError):
        raise Problem(
            f"{typed!r} is not a date. Write it like {today}, `5 March` or `yesterday 19:30`."
        ) from None
    if len(readings) > 1:
        raise AmbiguousDate(typed, *sorted(reading.first for reading in readings))
    return readings.pop()


def _reading(text: str, day_first: bool, today: date) -> TypedDate:
    names = _NAMES[day_first]
    zone = re.search(r":\d\d ?(z|utc|[+-]\d\d:?\d\d)$", text)
    one, two = (
        parser.parse(text.upper(), names, default=default, ignoretz=not zone)
        for default in DEFAULTS
    )
    year, month, day = one.year == two.year, one.month == two.month, one.day == two.day
    if zone:
        one = one.astimezone()
    at = one.time().replace(second=0, microsecond=0) if zone or one.hour == two.hour else None
    if year and month and day:
        first = last = one.date()
    elif month and not year:  # the latest one that has begun
        begun = (one.month, one.day) <= (today.month, today.day)
        first = one.date().replace(year=today.year - (not begun))
        last = first if day else first + relativedelta(day=31)
    elif year and not day:
        first = one.date()
        last = first + relativedelta(month=None if month else 12, day=31)
    elif not year and any(names.weekday(word) is not None for word in text.split()):
        back = (today.weekday() - one.weekday()) % 7
        first = last = today - timedelta(back or 7 * ("last" in text))
    else:
        raise ValueError("no month")
    if not 1971 <= first.year <= 2999:
        raise ValueError("out of range")
    return TypedDate(first, last, at)
