"""Who sat in a play, with the score, place, role and team that its cells give each."""

import re
from dataclasses import dataclass

from ...problem import Problem
from ...terminal import plain
from ...typed.results import RESULTS, is_blank, read_name, read_score, read_scores
from .cells import (
    DREW,
    LOST,
    MARKS,
    TICKS,
    WON,
    YES,
    could_be_places,
    is_guest,
    is_number,
    mark,
    names_in,
    place_in,
)
from .headings import LOSERS
from .written import Cells, Written

_REMARKED = re.compile(r"(.*\d) ?\(?([^\W\d]+|[*🏆])\)?")  # 80 (won)
_AFTER_A_SCORE = re.compile(r"(?<=[\d)])[ ,;/+\n]+(?=[^\W\d])")
_SCORED = re.compile(r"(.*?[^\W\d]\.?)[ :=(]*(-?\d[\d.+]*)\)?")  # Anna (61)


@dataclass
class Chair:
    """What a play's cells say of one of its seats."""

    name: str
    score: float | None = None
    rank: int = 0
    mark: str = ""  # one of cells.MARKS
    role: str = ""
    team: str = ""
    guest: bool = False


def chairs_of(written: Written, decimal: str, places: bool) -> list[Chair]:
    """With `places`, a number under somebody's name is their place."""
    chairs = _chairs(written, decimal)
    ticked = [name for name, cell in written.people.items() if mark(cell) in TICKS]
    if len(ticked) == 1 or 0 < len(ticked) < len(written.people):  # played, won or absent?
        raise Problem(f"The mark under {plain(ticked[0])} could mean several things. Give a score.")
    for heading, cell in written.people.items():
        names = re.split(r" ?[&+] ?| and | и ", heading)
        for name in names:
            chair = _chair_of(name, chairs)
            chair.team = heading if len(names) > 1 else chair.team
            _take_result(chair, cell, decimal, places)
    for nth, (seat, cell) in enumerate(sorted(written.placed.items()), 1):
        for name in names_in(cell):
            if is_number(name) or (len(name) > 1 and mark(name) in {*MARKS, *RESULTS}):
                raise Problem(f"{plain(name)!r} is no name. Add a column headed Players.")
            chair = _chair_of(name, chairs)
            if chair.rank and chair.rank != nth:
                raise Problem(f"{plain(name)} has two places. Give each player one.")
            chair.rank = nth + (1 not in written.placed)
            _describe(chair, written.seats[seat], decimal)
    _take_lists(written, chairs, decimal)
    rest = [chair for chair in chairs if not chair.rank and 1 in written.placed]
    if LOSERS not in written.placed and len({chair.score for chair in rest}) == 1:
        for chair in rest:  # they came after those who are named
            chair.rank = len(written.placed) + 1
    for chair in chairs if not written["state"] else ():
        chair.guest = is_guest(chair.name)
    return chairs


def _chairs(written: Written, decimal: str) -> list[Chair]:
    """Those of the list of players, and of the seats' own columns or rows."""
    seats = {at: seat for at, seat in sorted(written.seats.items()) if at not in written.placed}
    ours = written["state"] and seats  # whose list has heroes for those without a name
    chairs = [Chair(name) for name in ([] if ours else names_in(written["players"]))]
    listed = list(chairs)
    scored = list(filter(None, (_SCORED.fullmatch(chair.name) for chair in chairs)))
    apart = all(one.end(1) < one.start(2) for one in scored)  # R2 and C3 are names
    if apart and len({one[1] for one in scored}) == len(chairs) > 1 and not written["scores"]:
        if could_be_places([one[2] for one in scored]):
            raise Problem("Its players' numbers could be places or scores. Give them a column.")
        for chair, one in zip(chairs, scored, strict=True):
            chair.name, chair.score = one[1], read_score(one[2], decimal)
    for at, seat in seats.items():
        if "side" in seat:
            found = [Chair(name, team=str(at)) for name in names_in(seat["side"])]
            chairs += found
        elif listed and "players" in seat:
            found = [_chair_of(seat["players"], chairs)]
        elif listed and at <= len(listed):
            found = [listed[at - 1]]
        elif "players" in seat or ours:
            name = seat.get("guest") or seat.get("players", "")
            found = [Chair(read_name(name), guest="guest" in seat)]
            chairs += found
        elif set(seat.values()) <= {"0", "FALSE"}:  # what a formula makes of an empty seat
            continue
        else:
            raise Problem(f"{plain(next(iter(seat.values()))[:40])!r} is nobody's. Give the name.")
        for chair in found:
            _describe(chair, seat, decimal)
    return chairs


def _chair_of(name: str, chairs: list[Chair]) -> Chair:
    name = read_name(name)
    for chair in chairs:
        if chair.name.casefold() == name.casefold():
            return chair
    chairs.append(Chair(name))
    return chairs[-1]


def _describe(chair: Chair, seat: Cells, decimal: str) -> None:
    if "scores" in seat:
        _take_result(chair, seat["scores"], decimal)
    if "rank" in seat:
        chair.rank = place_in(seat["rank"])
    if not is_blank(seat.get("winner", "")):
        chair.mark = mark(seat["winner"])
        if chair.mark not in MARKS:
            raise Problem(f"{plain(seat['winner'][:40])!r} does not say who won. Write yes or no.")
    chair.role = read_name(seat.get("role", ""), "A role") or chair.role
    chair.team = read_name(seat.get("team", ""), "A team") or chair.team


def _take_result(chair: Chair, cell: str, decimal: str, places: bool = False) -> None:
    """A score, a place, a word such as `won`, both, or a tick for having played."""
    remarked = _REMARKED.fullmatch(cell[:100])
    if remarked and mark(remarked[2]) in WON | LOST:
        cell, chair.mark = remarked[1], mark(remarked[2])
    if mark(cell) in WON | LOST | DREW:
        chair.mark = mark(cell)
    elif places or (remarked and remarked[2] in ("st", "nd", "rd", "th")):
        chair.rank = place_in(cell)
    elif mark(cell) not in TICKS | {"yes", "да"}:
        chair.score = read_score(cell, decimal)


def _named_scores(cell: str, chairs: list[Chair]) -> dict[str, str]:
    """As in `Ben: 74, Anna: 61`. It is empty unless each score has a player's name."""
    found = [_SCORED.fullmatch(part) for part in _AFTER_A_SCORE.split(cell[:1000])]
    named = {one[1].casefold(): one[2] for one in found if one}
    known = len(named) == len(found) and named.keys() <= {one.name.casefold() for one in chairs}
    return named if known else {}


def _take_lists(written: Written, chairs: list[Chair], decimal: str) -> None:
    """The cells that have an item for each player, or for each team."""
    teams = list(dict.fromkeys(chair.team for chair in chairs))
    sides = [[chair for chair in chairs if chair.team == team] for team in teams if all(teams)]
    sides = sides or [[chair] for chair in chairs]
    together = mark(written["all-won"] or written["winner"]) in WON | LOST | {"yes", "no"}
    if named := _named_scores(written["scores"], chairs):
        for chair in chairs:
            chair.score = read_score(named.get(chair.name.casefold(), ""), decimal)
    elif written["scores"]:
        cell = written["scores"].replace("½", "0.5")
        shared = (together or mark(written["cooperative"]) in YES) and cell.isdecimal()
        scores = read_scores(
            ", ".join([cell] * len(sides)) if shared else cell, len(sides), decimal
        )
        for side, score in zip(sides, scores, strict=True):
            for chair in side:
                chair.score = score
    for role in filter(written.cells.get, ("rank", "role", "team")):
        parting = r" ?[,;/\n] ?" + "| " * (role == "rank")
        parts = re.split(parting, written[role]) if len(sides) > 1 else [written[role]]
        if len(parts) != len(sides):
            raise Problem(
                f"There are {len(sides)} players, but {plain(written[role][:60])!r} is not one "
                "for each. Give as many, with commas between."
            )
        for side, part in zip(sides, parts, strict=True):
            for chair in side:
                _describe(chair, {} if is_blank(part) else {role: part}, decimal)
