"""What one cell says: yes or no, a number, a list of names, or a length."""

import re
from collections.abc import Iterable

from ...problem import Problem
from ...terminal import plain
from ...typed.results import is_blank, read_names

WON = {"won", "win", "w", "winner", "victory", "победа", "выиграл", "выиграла", "победитель", "🏆"}
LOST = {"lost", "loss", "lose", "l", "loser", "defeat", "поражение", "проиграл", "проиграла"}
DREW = {"tie", "tied", "draw", "d", "ничья"}
TICKS = {"x", "х", "+", "*", "✓", "✔", "✅"}
YES = {"yes", "y", "true", "1", "1.0", "да", "истина"} | TICKS | WON
NO = {"no", "n", "false", "0", "0.0", "нет", "ложь"} | LOST
MARKS = YES | NO | DREW
# What a column such as `Scoring` or `Type` has where a column `Lowest` or `Cooperative` has a yes.
LOW = re.compile(r"(low(est|er)?|fewest|least|меньше)\b.*")
TOGETHER = re.compile(r"(co[ -]?op|кооп).*")
_USUAL = re.compile(r"(high|most|больше|comp|versus|vs|pvp|team|solo|сорев|команд|соло).*")
_GUEST = re.compile(r"(guest|anonymous( player)?|гость|гостья|аноним) ?\d?")
_NUMBER = re.compile(r"[\W\d½]*[\d½][\W\dE½]*")
_PARTING = re.compile(r" (?:&|\+|/|-|\||and|и|vs?\.?) |(?<=\w)[/+&|](?=\w)")
_PLACE = re.compile(r"#?(\d\d?)(?:[.,]0+|\.|st|nd|rd|th|-?[ео]?е|-?й)?(?: место)?")
_LENGTH = re.compile(
    r"~?(?:(\d{1,3}(?:\.\d+)?) ?(?:h|hrs?|hours?|ч|час\w*)\.? ?)?"
    r"(?:(\d{1,7}(?:\.\d+)?(?:e\+0[0-4])?) ?(m|mins?|minutes?|м|мин\w*|')?\.?)?"
)


def mark(cell: str) -> str:
    return cell.casefold().strip(" .!\ufe0f")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell[:40]))


def plain_number(cell: str) -> float | None:
    """For comparing columns, where a rough reading will do."""
    text = cell.replace(",", ".")
    return float(text) if re.fullmatch(r"-?\d{1,9}(\.\d+)?", text, re.ASCII) else None


def mostly(cells: Iterable[bool]) -> bool:
    """Half will do, so that one slip is reported and does not change a column's role."""
    found = list(cells)
    return sum(found) >= len(found) / 2 > 0


def is_list(cell: str) -> bool:
    return bool(re.search("[,;\n]", cell) or _PARTING.search(cell))


def is_guest(name: str) -> bool:
    return bool(_GUEST.fullmatch(name.casefold()))


def names_in(cell: str) -> list[str]:
    if not re.search('[;\n"]', cell):
        cell = _PARTING.sub(", ", cell).replace(",, ", ", ")
    return [] if is_blank(cell) else read_names(cell.strip(" ,;"))


def could_be_places(cells: list[str]) -> bool:
    """Two who tie may each have 2.5."""
    places = [plain_number(cell) or 0 for cell in cells]
    return bool(places) and 1 <= min(places) < 2 and max(places) <= len(cells)


def place_in(cell: str) -> int:
    """0 if it is left open."""
    found = _PLACE.fullmatch(cell.strip("= ").casefold())
    if not found and not is_blank(cell):
        raise Problem(f"{plain(cell[:40])!r} is not a place. Give 1 for a winner, then 2, 3…")
    return int(found[1]) if found else 0


def is_yes(cell: str, what: str, yes: re.Pattern[str]) -> bool:
    word = mark(cell)
    if word in YES or yes.fullmatch(word):
        return True
    if word not in NO and not is_blank(cell) and not _USUAL.fullmatch(word):
        raise Problem(f"{plain(cell[:40])!r} does not say {what}. Write yes or no.")
    return False


def seconds_in(cell: str, unit: int) -> int | None:
    """A bare number counts in `unit` seconds. None if it is no length."""
    if clock := re.fullmatch(r"(\d{1,3}):(\d\d)(?::(\d\d))?", cell):
        if int(clock[1]) >= 24 and not clock[3]:  # as a stopwatch shows it
            return int(clock[1]) * 60 + int(clock[2])
        return int(clock[1]) * 3600 + int(clock[2]) * 60 + int(clock[3] or 0)
    text = re.sub(r"(?<=[1-9])[ ,.](?=\d{3}$)", "", cell[:40]).casefold().replace(",", ".")
    found = _LENGTH.fullmatch(text)
    if not found:
        return None
    unit = 60 if found[1] or found[3] else unit
    return round(float(found[1] or 0) * 3600 + float(found[2] or 0) * unit)
