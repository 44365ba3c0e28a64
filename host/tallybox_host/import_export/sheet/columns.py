"""Gives every column its role: by its heading, or else by its cells, or else by asking."""

import re
from collections import Counter

from ...problem import Problem
from ..reading import Column, Reading
from .cells import LOW, MARKS, TOGETHER, is_list, is_number, mark, mostly, plain_number
from .days import are_dates, is_time_of_day, looks_like_a_date
from .grid import Row
from .headings import LOSERS, OF_A_SEAT, ROLES, person_in
from .people import find_people
from .survey import NAMING, Survey

ABOUT_A_SEAT = [role for role in OF_A_SEAT if role not in NAMING]
DECIDING = ("title", "date", "scores", "winner", "rank", "loser")
_WINNING = r"(?i)winner|победител|выиграл"
_SCORING = r"(?i)scor|win|order|type|mode|очк|сч[её]т|побе|тип"
ONLY_OURS = ("state", "estimated", "undecided", "ignored", "guest")  # in our own export


def find_roles(reading: Reading, headings: list[str], rows: list[Row]) -> None:
    """Fills in `reading.columns`."""
    survey = Survey(reading, headings, rows)
    if {"id", "state", "name_1"} <= set(headings):
        for column, _ in survey.open("title", "ignore"):
            column.role = "title" if column.heading == "title" else "ignore"
    else:
        for column, cells in survey.open(*ROLES, "result"):
            column.role = _by_cells(column, cells)
    _by_neighbours(survey)
    _choose_among_doubles(survey)
    _look_at_asides(survey)
    _number_seats(survey)
    find_people(survey)
    _place_the_rest(survey)


def _by_cells(column: Column, cells: list[str]) -> str:
    """Some headings mean several things, as `Place` does."""
    role, numbers, marks = column.role, mostly(map(is_number, cells)), set(map(mark, cells))
    if role == "title" and cells and all(map(str.isdigit, cells)) and min(map(len, cells)) < 3:
        column.weakness = 2
        return "id"  # the game's number. 1830 is a title
    if role in NAMING and numbers:
        return "person" if column.seat and role != "placed" else "ignore"  # or how many played
    if role == "loser" and numbers and not marks <= MARKS:
        return ""
    if role == "place" and column.weakness:
        ranks = mostly(bool(re.fullmatch(r"\d\d?(\D\D?|[.,; ].*\d)?", cell)) for cell in cells)
        return "rank" if ranks else role
    if role == "time" and cells and not mostly(map(is_time_of_day, cells)):
        return "minutes" if mostly(cell[0].isdigit() for cell in cells) else "ignore"
    if role == "date" and cells and column.weakness:
        dated = mostly(any(map(str.isdigit, cell)) for cell in cells)
        return role if dated and not marks <= {"0", "1"} else "ignore"
    if role == "id" and are_dates(cells):
        return ""
    if role == "result" and mostly(bool(re.search(r"\d(st|nd|rd|th)", cell)) for cell in cells):
        return "rank"
    if role == "result" and (not numbers or marks <= MARKS):
        return "winner"
    if role in ONLY_OURS or (role == "draw" and marks - MARKS):
        return ""
    return role


def _by_neighbours(survey: Survey) -> None:
    for column, _ in survey.open("team"):  # Team 1, with no Player 1 beside it
        if column.seat and all(one.seat != column.seat for one in survey.having("players")):
            column.role = "side"
    for column, _ in survey.open("players"):  # Name, beside Players
        plainer = any(not one.weakness for one in survey.having(*NAMING))
        if column.weakness and plainer and not survey.having("title"):
            column.role = "title"
    for column, _ in survey.open("month", "year"):
        column.role = column.role if survey.having("date") else "ignore"
    for column, _ in survey.open("opponent"):
        if not survey.having("players"):
            raise Problem(f"has a column {column.heading!r}, but none headed Player. Add one.")
        column.role = "players"
    for column, cells in survey.open("result"):
        if all((plain_number(cell) or 99) <= 12 for cell in cells):
            survey.ask(column, "scores", "rank")
        else:
            column.role = "ignore" if survey.having("scores") else "scores"
    for column, cells in survey.open("total"):
        if not cells or len(survey.having(*NAMING)) != 1:
            column.role = "ignore"
        elif any(not one.seat for one in survey.having("scores")):
            survey.ask(column, "scores")
        else:
            column.role = "scores"


def _choose_among_doubles(survey: Survey) -> None:
    """Of two columns for one thing, the plainer heading counts. Two as plain are asked about."""
    seats = sum(not column.weakness for column in survey.having(*NAMING))
    for role in ROLES:
        rivals = [column for column in survey.having(role) if not column.seat]
        if role in ("person", "note", "ignore") or len(rivals) < 2:
            continue
        if role in OF_A_SEAT and seats > 1:  # each is of another seat
            continue
        best = min(rivals, key=lambda column: (not survey.cells(column), column.weakness))
        for column in rivals:
            differs = survey.cells(column) not in ([], survey.cells(best))
            if differs and role in DECIDING and column.weakness == best.weakness >= 0:
                survey.ask(column, role)
            elif column is not best:
                column.role = "ignore"


def _look_at_asides(survey: Survey) -> None:
    """Under `Game night` may stand the dates, and under `Type` or `Scoring` what wins."""
    for column, cells in survey.open("ignore", "time", ""):
        words = set(map(mark, cells))
        if not survey.having("date") and are_dates(cells):
            survey.ask(column, "date")
        elif re.search(_WINNING, column.heading) and not mostly(map(is_number, cells)):
            column.role = ""  # as `Final round winner`
        elif not survey.having("cooperative") and any(map(TOGETHER.fullmatch, words)):
            survey.ask(column, "cooperative")
        elif not survey.having("lowest", "winner", "rank"):
            said = any(map(LOW.fullmatch, words)) and re.search(_SCORING, column.heading)
            if said or (words and words <= MARKS and LOW.fullmatch(column.heading.casefold())):
                survey.ask(column, "lowest")


def _number_seats(survey: Survey) -> None:
    """`Player, Score, Player, Score` are two seats. So are `Winner, Loser`."""
    headings = {person_in(column.heading).casefold() for column in survey.having("", "person")}
    outcomes = survey.cells(*survey.having("winner", "loser", "placed"))
    named = survey.having("players", "side") or headings & set(map(str.casefold, outcomes))
    if survey.having("placed") or (survey.having("loser") and not named):
        first = any(column.seat == 1 for column in survey.having("placed"))
        for column in survey.having(*["loser"] * (not named), *["winner"] * (not first)):
            column.role, column.seat = "placed", 1 if column.role == "winner" else LOSERS
    placed = survey.having("placed", "loser")
    for column, _ in survey.open("placed"):  # `First`, with no `Second`, may be who began
        if len(placed) == 1 == column.seat and not re.search("(?i)place|место", column.heading):
            survey.ask(column, "winner")
    naming = survey.having(*NAMING)
    for role in NAMING:
        bare = [column for column in survey.having(role) if not column.seat]
        for column in bare if len(bare) > 1 or role != "players" else ():
            column.seat = min(set(range(1, len(naming) + 1)) - {one.seat for one in naming})
    seated = [column for column in naming if column.seat]
    for column, _ in survey.open("scores"):  # `Winning score` only repeats one of the players'
        if column.weakness and column.seat != 2 and not survey.having("placed"):
            column.role = "ignore"
    for role in ABOUT_A_SEAT:
        bare = [column for column in survey.having(role) if not column.seat]
        for nth, column in enumerate(bare if len(bare) > 1 and seated else []):
            before = [one for one in seated if one.at < column.at] or seated[:1]
            column.seat = (seated[nth] if len(bare) == len(seated) else before[-1]).seat
        if len(bare) == 1 and {one.seat for one in survey.having(role)} == {0, 2}:
            bare[0].seat = 1  # Score, beside Opponent score
    lists = any(map(is_list, survey.cells(*(column for column in naming if not column.seat))))
    taken = Counter((column.role, column.seat) for column in survey.columns)
    for column, cells in survey.open(*ABOUT_A_SEAT):
        astray = not lists and all(one.seat != column.seat for one in naming)
        if column.seat and cells and (astray or taken[column.role, column.seat] > 1):
            survey.ask(column, "note")


def _place_the_rest(survey: Survey) -> None:
    """An unknown column is left out, unless it could change a player, a winner or a date."""
    naming, reading = survey.having(*NAMING), survey.reading
    names = {name.casefold() for cell in survey.cells(*naming) for name in cell.split(", ")}
    names |= {person_in(column.heading).casefold() for column in survey.having("person")}
    nobody = not names and not reading.questions and "players" not in reading.answers
    titled = survey.having("title") or reading.answers.get("title")
    decided = survey.having("winner", "rank", "placed", "first-won", "all-won")
    one_a_row = len(naming) == 1 and not any(map(is_list, survey.cells(*naming)))
    for column, cells in survey.open(""):
        column.role = "ignore"
        if not cells:
            continue
        if mostly(map(looks_like_a_date, cells)):
            if not survey.having("date"):
                survey.ask(column, "date")
        elif set(map(mark, cells)) <= MARKS:
            if not decided:
                survey.ask(column, "winner", "cooperative", "lowest")
        elif mostly(map(is_number, cells)):
            if not decided and not survey.having("scores", "person"):
                survey.ask(column, "scores", "rank", "minutes")
        elif mostly(cell.split(", ")[0].casefold() in names for cell in cells):
            if not decided or one_a_row:
                survey.ask(column, "winner", "loser", "players")
        elif nobody or not titled or (one_a_row and _all_alone(survey, naming[0])):
            survey.ask(column, "title", "players", "winner", "role", "place", "note")
    for column, cells in survey.open("winner"):
        marked = cells and set(map(mark, cells)) <= MARKS - {"1", "tie", "draw"}
        if nobody and cells and not marked and not reading.questions:
            survey.ask(column, "placed")  # which makes the winner the only player
        elif marked and not column.seat and len(naming) > 1:
            survey.ask(column, "first-won", "all-won")


def _all_alone(survey: Survey, players: Column) -> bool:
    """Whether no two rows could be of one play, so that all would be solo games."""
    telling = survey.having("title", "date")
    keys = [tuple(cells[one.at].casefold() for one in telling) for _, cells in survey.rows]
    return (len(set(keys)) == len(keys) and all(map(all, keys))) or len(survey.cells(players)) == 1
