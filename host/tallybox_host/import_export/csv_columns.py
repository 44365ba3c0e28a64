"""What the columns of a CSV of plays hold, told from their headings in English or Russian."""

import re
from dataclasses import dataclass, field

# Of several headings for one thing, the earliest here counts.
PLAY = {
    "title": "title, game name, game title, game, board game, игра, название",
    "id": "id, play id, play, партия",
    "state": "state",
    "date": "date, play date, date played, played on, played, day, when, дата",
    "time": "time, start, start time, время",
    "estimated": "estimated",
    "seconds": "seconds",
    "minutes": "minutes, duration, length, duration min, duration minutes, минуты, длительность",
    "name": "players, player, player name, names, name, who, игроки, игрок, участники, имя",
    "score": "scores, score, points, очки, счет, баллы",
    "winner": "winners, winner, won by, won, win, победители, победитель, победа",
    "rank": "ranks, rank, position",
    "role": "role, hero, роль, герой",
    "lowest": "lowest, lowest wins",
    "cooperative": "cooperative, coop, co op",
    "place": "location, place, venue, where, место, где",
    "note": "note, notes, comment, comments, заметка, заметки, комментарий, примечание",
}
NO_PEOPLE = (  # columns of numbers that are nobody's scores
    "no, nr, n, number, round, rounds, total, sum, average, year, month, week, rating, count, "
    "номер, раунд, итого, всего, сумма, год, месяц, неделя, оценка"
)
OF_A_SEAT = ("name", "score", "winner", "rank", "role")
_MEANINGS = {
    heading: (meaning, nth)
    for meaning, headings in PLAY.items()
    for nth, heading in enumerate(headings.split(", "))
}


@dataclass
class Columns:
    play: dict[str, int] = field(default_factory=dict)  # where each meaning stands
    seats: dict[int, dict[str, int]] = field(default_factory=dict)  # as in `Score 2`
    others: dict[int, str] = field(default_factory=dict)  # headings that may be people's names


def columns_of(headings: list[str]) -> Columns:
    columns, best = Columns(), dict[str, int]()
    for at, heading in enumerate(headings):
        text = re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)", " ", heading[:100]).casefold()
        words = " ".join(re.findall(r"[^\W\d_]+", text.replace("ё", "е")))
        numbers = re.findall(r"\d+", text)
        if numbers:
            words = re.sub(r"^(player|p|игрок) (?!$)| игрока$", "", words)
        meaning, nth = _MEANINGS.get(words, ("", 0))
        if numbers and meaning in OF_A_SEAT:
            columns.seats.setdefault(int(numbers[0]), {})[meaning] = at
        elif meaning and nth < best.get(meaning, len(_MEANINGS)):
            columns.play[meaning], best[meaning] = at, nth
        elif words and not meaning and words not in NO_PEOPLE.split(", "):
            columns.others[at] = heading
    return columns


def are_headings(cells: list[str]) -> bool:
    columns = columns_of(cells)
    has = columns.play.keys()
    results = has & {"score", "winner", "rank"} if "name" in has else columns.others
    return "title" in has and bool(columns.seats or results)
