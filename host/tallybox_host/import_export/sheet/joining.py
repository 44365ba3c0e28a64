"""Gathers the rows of each play, where a sheet has a row for each player."""

import unicodedata
from collections import Counter
from functools import lru_cache
from itertools import groupby, islice, pairwise

from ...problem import Problem
from ...typed.results import MOST_PLAYERS
from ..reading import Column, Reading
from .cells import MARKS, is_guest, mark
from .grid import Row
from .headings import OF_A_SEAT, parts_plays
from .written import Written

_OF_THE_PLAY = ("id", "date", "time", "title")
_PARTING = (*_OF_THE_PLAY, "winner", "place")  # rows that differ in one are of two plays


def check_sizes(reading: Reading, rows: list[Row], players: Column) -> None:
    """Refuses a play that goes on and on, before any time is spent on its rows."""
    telling = [
        one.at for one in reading.columns if one.role in _PARTING or parts_plays(one.heading)
    ]
    for _, alike in groupby(rows, lambda row: [row[1][at] for at in telling]):
        run = list(islice(alike, MOST_PLAYERS + 1))
        _check_size(len({cells[players.at] for _, cells in run}), run[0][0])


def _check_size(players: int, line: int) -> None:
    if players > MOST_PLAYERS:
        raise Problem(
            f"line {line}: its play has over {MOST_PLAYERS} players. "
            "Give each play a number of its own, in a column headed Play."
        )


def joined(reading: Reading, rows: list[Written]) -> list[Written]:
    for row in rows:
        seat = {role: row.cells.pop(role) for role in OF_A_SEAT if role in row.cells}
        if seat.get("winner") and mark(seat["winner"]) not in MARKS:  # it names the winner
            row.cells["winner"] = seat.pop("winner")
        row.seats = {1: seat} if seat else {}
    ids = [row["id"] for row in rows if row["id"]]
    if len(set(ids)) < len(ids):
        for before, row in pairwise(rows):
            if not row["id"] and _key(row)[1:] == _key(before)[1:]:
                row.cells["id"] = before["id"]
        if all(row["id"] for row in rows):
            return _gathered(reading, rows, _with_strays(reading, rows, _by_id(rows)))
    elif len(ids) == len(rows):  # they number the rows, or every play is a solo
        for row in rows:
            del row.cells["id"]
    adjacent, doubt = _adjacent(rows)
    answer = reading.ask("rows", line=doubt[0], other=doubt[1]) if doubt else "adjacent"
    if answer == "by-place":
        adjacent, _ = _adjacent(rows, by_place=True)
    return _gathered(reading, rows, _by_day(rows) if answer == "by-day" else adjacent)


def _key(row: Written) -> tuple[str, ...]:
    return row["id"], row["date"], _folded(row["title"])


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    """`Azul`, `azul` and `Azul.` are one title."""
    return unicodedata.normalize("NFKC", text).casefold().strip(" .")


def _name(row: Written) -> str:
    return row.seats[1].get("players", "").casefold() if row.seats else ""


def _place(row: Written) -> str:
    return row.seats.get(1, {}).get("rank", "").rstrip("stndrh.")


def _by_id(rows: list[Written]) -> list[object]:
    """Ids may start again each evening, so the day and title count too, where a row has them."""
    latest: dict[str, object] = {}
    keys = []
    for row in rows:
        if row.own or row["id"] not in latest:
            latest[row["id"]] = _key(row)
        keys.append(latest[row["id"]])
    return keys


def _with_strays(reading: Reading, rows: list[Written], keys: list[object]) -> list[object]:
    """A row that is alone, but for one of its id, day and title, may have a slip in that."""
    sizes, names = Counter(keys), set(zip(keys, map(_name, rows), strict=True))
    for at, row in enumerate(rows):
        for near in (at - 1, at + 1) if sizes[keys[at]] == 1 else ():
            if 0 <= near < len(rows) and (keys[near], _name(row)) not in names:
                same = [one == two for one, two in zip(_key(row), _key(rows[near]), strict=True)]
                if sum(same) == 2:
                    if reading.ask("alone", row.line, line=row.line) != "yes":
                        keys[at] = keys[near]
                        sizes[keys[at]] += 1
                    break
    return keys


def _by_day(rows: list[Written]) -> list[object]:
    """Somebody's second row of a day and game is of its second play."""
    seen: dict[object, int] = {}
    keys: list[object] = []
    for row in rows:
        key = (_key(row), row["time"], row.table)
        seen[key, _name(row)] = seen.get((key, _name(row)), 0) + 1
        keys.append((key, seen[key, _name(row)]))
    return keys


def _adjacent(
    rows: list[Written], by_place: bool = False
) -> tuple[list[object], tuple[int, int] | None]:
    """The first line of each row's play, and two lines that cast doubt on that, if any do."""
    plays: list[list[Written]] = []
    for row in rows:
        play = plays[-1] if plays else []
        if play and _goes_on(play, row) and not (by_place and _place(row) in map(_place, play)):
            _check_size(len(play) + 1, play[0].line)
            play.append(row)
        else:
            plays.append([row])
    doubt, latest = None, dict[object, list[Written]]()
    for play in plays:
        key = (_key(play[0]), play[0]["time"], play[0].table)
        earlier, latest[key] = latest.get(key), play
        places = [_place(row) for row in play if not row.seats.get(1, {}).get("team")]
        if not doubt and places.count("1") > 1 and "2" in places:  # two teams, or two plays
            doubt = play[0].line, play[-1].line
        if earlier and not doubt and play[0].own <= earlier[-1].own:
            one, two = [*map(_name, earlier)], [*map(_name, play)]
            # After Anna, Ben, Vera comes Ben: Vera may be of either play.
            torn = earlier[-1].line + 1 == play[0].line and two[0] in one[1:]
            if set(one) != set(two) and (torn or 1 in (len(one), len(two))):
                doubt = earlier[-1].line, play[0].line
    return [play[0].line for play in plays for _ in play], doubt


def _goes_on(play: list[Written], row: Written) -> bool:
    first = play[0]
    differs = any(
        row[role] and first[role] and _folded(row[role]) != _folded(first[role])
        for role in _PARTING
    ) or (row.table and first.table and row.table != first.table)
    anew = len(play) > 1 and not row.own <= play[-1].own  # below merged cells
    name = _name(row)
    again = name and name in map(_name, play) and not is_guest(name)
    return not (differs or anew or again)


def _gathered(reading: Reading, rows: list[Written], keys: list[object]) -> list[Written]:
    plays: dict[object, Written] = {}
    for row, key in zip(rows, keys, strict=True):
        play = plays.setdefault(key, row)
        if play is row:
            continue
        _check_size(len(play.seats) + 1, play.line)
        play.seats.update({len(play.seats) + 1: seat for seat in row.seats.values()})
        for role, cell in row.cells.items():
            held = play.cells.setdefault(role, cell)
            if role in ("note", "winner") and cell not in held.split("\n"):
                play.cells[role] = f"{held}\n{cell}"
            elif role not in ("note", "winner", *_OF_THE_PLAY) and cell != held:
                reading.leave_out(f"line {row.line}, unlike line {play.line} of its play", [cell])
    return list(plays.values())
