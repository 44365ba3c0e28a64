"""Reads a date as people type it, in English or Russian. It never guesses day against month."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any

from dateutil import parser
from dateutil.relativedelta import relativedelta

from ..problem import Problem

DAY_FIRST, MONTH_FIRST, YEAR_FIRST = ORDERS = ("day-first", "month-first", "year-first")
DAYS_AGO = {"today": 0, "yesterday": 1, "сегодня": 0, "вчера": 1, "позавчера": 2}
RUSSIAN_MONTHS = (
    "янв январь января,фев февр февраль февраля,мар март марта,апр апрель апреля,май мая,"
    "июн июнь июня,июл июль июля,авг август августа,сен сент сентябрь сентября,"
    "окт октябрь октября,ноя нояб ноябрь ноября,дек декабрь декабря"
)
RUSSIAN_DAYS = (
    "пн понедельник,вт вторник,ср среда среду,чт четверг,пт пятница пятницу,"
    "сб суббота субботу,вс воскресенье"
)
# What dateutil takes from its default differs between these two, which shows what was left out.
DEFAULTS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 8, 1))
_DAYS_AGO = re.compile(rf"\b({'|'.join(DAYS_AGO)})\b|^(\d{{1,4}}) (?:days? ago|д\w+ назад)")
_DIGITS = re.compile(r"(\d\d?) ?([./ -]) ?(\d\d?)(?: ?\2 ?(\d{4}|\d\d))?\.?(?=$|[ ,г])(.*)")
_ISO = re.compile(r"(19[89]|2\d\d)\d-\d\d-\d\d([ t]\d\d:\d\d(:\d\d)?)?")


@dataclass(frozen=True)
class TypedDate:
    """A day, or a whole month or year."""

    first: date
    last: date
    at: time | None = None


def _both(english: Sequence[tuple[str, ...]], russian: str) -> Any:
    return [(*one, *two.split()) for one, two in zip(english, russian.split(","), strict=True)]


class _Names(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "last", "the", "г", "года", "в", "во"]  # noqa: RUF012
    MONTHS = _both(parser.parserinfo.MONTHS, RUSSIAN_MONTHS)
    WEEKDAYS = _both(parser.parserinfo.WEEKDAYS, RUSSIAN_DAYS)


_NAMES = _Names()


def read_day(typed: str) -> str:
    """The day on which a game was played, as 2026-03-05 or 2026-03-05T19:30."""
    return day_of(read_date(typed), typed)


def day_of(read: TypedDate, typed: str) -> str:
    if read.first != read.last:
        raise Problem(f"{typed!r} is more than one day. Give the day too, like {read.first}.")
    if read.first > date.today() + timedelta(1):  # a day's grace for time zones
        raise Problem(f"{read.first} has not come yet. Give the day that the game was played.")
    return f"{read.first}T{read.at:%H:%M}" if read.at else str(read.first)


def read_date(typed: str, today: date | None = None) -> TypedDate:
    today = today or date.today()
    found = readings(typed, today)
    meant = {found[order] for order in likely_orders(typed, found, today)}
    if len(meant) > 1:
        days = sorted(one.first for one in meant)
        could = " or ".join(map(in_words, days))
        raise Problem(f"{typed!r} could be {could}. Write {' or '.join(map(str, days))}.")
    return meant.pop()


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def is_relative(typed: str) -> bool:
    """Whether it is one such as `yesterday` or `friday 19:00`."""
    words = re.sub(
        r"\d+[:.]\d\d\b(?!\.)(?<!\.0\d)(?<!\.1[0-2])|\d+ ?[ap]m", "", typed[:100].lower()
    )
    weekday = not re.search(r"\d", words) and _has_weekday(words)
    return weekday or bool(_DAYS_AGO.search(words))


def readings(typed: str, today: date) -> dict[str, TypedDate]:
    """What it means in each of the ORDERS in which it is a date. Most mean the same in all."""
    text, found = _tidy(typed, today), {}
    weekday, _, rest = text.partition(" ")
    bare = rest if _NAMES.weekday(weekday.strip(",.")) is not None else text
    if digits := _DIGITS.fullmatch(bare):
        one, _, two, three, rest = digits.groups()
        parts = {DAY_FIRST: (three, two, one), MONTH_FIRST: (three, one, two)}
        if three and len(one) == len(three):
            parts[YEAR_FIRST] = (one, two, three)
        for order, (year, month, day) in parts.items():
            with suppress(ValueError, ArithmeticError):
                found[order] = _in_digits(year, int(month), int(day), rest, today)
    elif not re.search(r"(?<![\d:./-])(\d{6}\b|\d\d?([./-])\d\d?\2\d)", text):  # in what order?
        with suppress(ValueError, ArithmeticError):
            found = dict.fromkeys(ORDERS, _reading(text, today))
    if not found:
        raise Problem(
            f"{typed[:40]!r} is not a date. Write it like {today}, `5 March` or `yesterday 19:30`."
        )
    return found


def likely_orders(typed: str, found: dict[str, TypedDate], today: date) -> list[str]:
    """Those of its readings that somebody may have meant. Dots put the day before the month."""
    orders = [order for order in found if order != YEAR_FIRST]
    if DAY_FIRST in found and re.match(r"\s*([\w:]+[,.]? )?\d\d?\. ?\d", typed):
        orders = [DAY_FIRST]
    if YEAR_FIRST in found and orders:
        # Few put a short year first, so it counts only where it gives a likelier year.
        age = today.year - found[orders[0]].first.year
        recent = today - relativedelta(years=10) < found[YEAR_FIRST].first <= today
        if not (recent and ("-" in typed or not 0 <= age <= 10)):
            return orders
    return orders + [YEAR_FIRST] * (YEAR_FIRST in found)


def _tidy(typed: str, today: date) -> str:
    """With `yesterday` as a date, and the time last and with a colon."""
    text = _DAYS_AGO.sub(
        lambda ago: str(today - timedelta(DAYS_AGO[ago[1]] if ago[1] else int(ago[2]))),
        " ".join(re.sub("[()]", " ", typed[:100]).lower().split()),
    )
    text = re.sub(r"^(\d\d?:\d\d(?: ?[ap]m)?),? (.*)", r"\2 \1", text)
    return re.sub(r"(?<=\w)(,? (?:at |в )?\d\d?)\.(\d\d(?: ?[ap]m)?)$", _as_time, text)


def _as_time(found: re.Match[str]) -> str:
    """`19.30` after a day is a time. After a weekday alone, `5.03` is the day."""
    before = found.string[: found.start()]
    is_day = not re.search(r"\d", before) and re.fullmatch(r",? \d+\.(0[1-9]|1[0-2])", found[0])
    return found[0] if is_day else f"{found[1]}:{found[2]}"


def _has_weekday(text: str) -> bool:
    return any(_NAMES.weekday(word) is not None for word in re.split(r"\W", text))


def _in_digits(year: str | None, month: int, day: int, rest: str, today: date) -> TypedDate:
    if year:
        first = date(_NAMES.convertyear(int(year), len(year) > 2), month, day)
    else:
        first = date(today.year - ((month, day) > (today.month, today.day)), month, day)
    return _reading(f"{first} {rest}".strip(), today)


def _reading(text: str, today: date) -> TypedDate:
    if _ISO.fullmatch(text):  # a tenth of dateutil's time, which counts in a long sheet
        when = datetime.fromisoformat(text[:16])
        return TypedDate(when.date(), when.date(), when.time() if text[10:] else None)
    zone = re.search(r":\d\d(\.\d+)? ?(z|utc|[+-]\d\d:?\d\d)$", text)
    one, two = (
        parser.parse(text.upper(), _NAMES, default=default, ignoretz=not zone)
        for default in DEFAULTS
    )
    year, month, day = one.year == two.year, one.month == two.month, one.day == two.day
    if zone:
        one = one.astimezone()
    at = one.time().replace(second=0, microsecond=0) if zone or one.hour == two.hour else None
    read = TypedDate(one.date(), one.date(), at)
    if month and not year:  # the latest one that has begun
        begun = (one.month, one.day) <= (today.month, today.day)
        first = one.date().replace(year=today.year - (not begun))
        read = TypedDate(first, first if day else first + relativedelta(day=31), at)
    elif year and not day:
        read = replace(read, last=read.first + relativedelta(month=None if month else 12, day=31))
    elif not year and _has_weekday(text):
        back = (today.weekday() - one.weekday()) % 7
        first = today - timedelta(back or 7 * ("last" in text))
        read = TypedDate(first, first, at)
    elif not month:
        raise ValueError("no month")
    if not 1971 <= read.first.year <= 2999:
        raise ValueError("out of range")
    return read
