"""Who won a play. A sheet can say it in several ways, and all of them have to agree."""

import re

from tallybox_engine.result import DRAW, EVERYBODY, NOBODY

from ...problem import Problem
from ...typed.results import Winners, is_blank, read_winners
from .cells import DREW, MARKS, YES, mark, names_in
from .chairs import Chair
from .written import Written


def winners_of(written: Written, chairs: list[Chair]) -> Winners:
    """It is () if nothing but the scores says it."""
    seats = list(enumerate(chairs, 1))
    ranks = [chair.rank for chair in chairs]
    first = [at for at, rank in enumerate(ranks, 1) if rank == 1]
    if mark(written["draw"]) in YES:
        return DRAW
    if written["state"] and (any(ranks) or not written["winner"]):  # our own export
        return first or (NOBODY if chairs else ())
    said: list[Winners] = []
    if any(ranks):
        said.append(first or NOBODY)
    marks = {chair.mark for chair in chairs} - {""}
    if marked := [at for at, chair in seats if chair.mark in YES]:
        said.append(marked)
    elif marks & DREW:
        said.append(DRAW)
    elif marks and all(chair.mark for chair in chairs):
        said.append(NOBODY)
    elif marks and all(chair.score is None for chair in chairs) and not any(ranks):
        said.append([at for at, chair in seats if not chair.mark])
    if cell := written["winner"] or written["all-won"] or written["first-won"]:
        said += filter(None, [_named(cell, chairs, bool(written["first-won"]))])
    if written["loser"]:
        lost = _named(written["loser"], chairs, False)
        rest = [at for at, _ in seats if isinstance(lost, str) or at not in lost]
        if not said and len({chair.score for chair in chairs}) == 1:
            said.append(lost if lost == DRAW else rest or NOBODY)
        elif said and isinstance(said[0], list) and not set(said[0]) <= set(rest):
            raise Problem("One player has both won and lost. Correct one of them.")
    everybody = [at for at, _ in seats]
    if len({str(everybody if one in (EVERYBODY, DRAW) else one) for one in said}) > 1 and not (
        DRAW in said and len(first) > 1
    ):
        raise Problem("Its cells name different winners. Correct one of them.")
    return next((one for one in said if isinstance(one, str)), said[0] if said else ())


def _named(cell: str, chairs: list[Chair], of_the_first: bool) -> Winners:
    word, names = mark(cell), [chair.name.casefold() for chair in chairs]
    if word not in names:
        if is_blank(cell) and word != "none":
            return ()
        if word in DREW:
            return DRAW
        if word in MARKS and (word != "1" or len(chairs) == 1 or of_the_first):
            if of_the_first and chairs:
                return [1] if word in YES else list(range(2, len(chairs) + 1))
            return EVERYBODY if word in YES else NOBODY
        team = re.sub(r"^(team|команда) ", "", word)
        team = str("abcdefgh".find(team) + 1) if len(team) == 1 and team.isalpha() else team
        if side := [at for at, c in enumerate(chairs, 1) if c.team.casefold() in (word, team)]:
            return side
    typed = cell if word in names else ", ".join(f'"{name}"' for name in names_in(cell)) or cell
    return read_winners([typed], [[chair.name, chair.role] for chair in chairs])
