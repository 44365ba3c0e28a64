"""What a column's heading says of its role, in English or Russian."""

import re
from functools import lru_cache
from typing import NamedTuple

ROLES = {
    "title": "the game",
    "date": "the date",
    "time": "the time of day",
    "minutes": "the length in minutes",
    "person": "this person's result",
    "players": "the players",
    "side": "the players of one team",
    "placed": "who took this place",
    "scores": "the scores",
    "rank": "the places",
    "winner": "who won",
    "loser": "who lost",
    "first-won": "whether the first player won",
    "all-won": "whether all won together",
    "team": "the teams",
    "role": "the roles",
    "lowest": "whether the lowest score wins",
    "cooperative": "whether it was cooperative",
    "id": "which play it is",
    "place": "where it was played",
    "note": "a note",
    "hours": "the length in hours",
    "seconds": "the length in seconds",
    "month": "the date's month",
    "year": "the date's year",
    "guest": "a guest",
    "state": "whether it was finished",
    "estimated": "whether the date is estimated",
    "draw": "whether it was a draw",
    "undecided": "whether it has no result",
    "ignored": "whether statistics leave it out",
    "ignore": "left out",
}
OF_A_SEAT = ("players", "side", "placed", "scores", "rank", "winner", "team", "role", "guest")
LOSERS = 99  # the seat of `Loser score`, which comes after any place

# A heading after a semicolon yields to one before it. `result`, `total` and `opponent` are no
# roles: columns.py tells from their cells and their neighbours what they are.
_HEADINGS = {
    "title": "title, game name, game title, name of game, name of game played, game played, "
    "название игры, наименование игры; game, games, board game, boardgame, игра, игры, "
    "настольная игра, настолка, во что играли; название, наименование, what, что",
    "id": "id, uuid, play id, game id, match id, session id, id партии, id игры; play, match, "
    "партия, матч; session, no, nr, n, number, num, номер, п п, сессия",
    "date": "date, play date, game date, date played, played on, date of play, date of game, "
    "date of session, date of match, день игры, "
    "match date, session date, date time, datetime, date and time, played at, дата, дата игры, "
    "дата партии, дата и время; when, played, когда; day, день, число; timestamp, отметка времени",
    "time": "time, start, start time, started, time of day, время, начало, время начала",
    "minutes": "minutes, min, mins, duration, length, play time, playtime, playing time, "
    "game time, game length, play length, time played, time taken, total time, game duration, "
    "play duration, минуты, минут, мин, длительность, продолжительность, время игры, "
    "время партии, длительность партии, длительность игры",
    "hours": "hours, hrs, часы, часов",
    "seconds": "seconds, секунды",
    "month": "month, месяц",
    "year": "year, год",
    "players": "players, player, player name, player names, players names, who played, "
    "participants, participant, people, person, played by, attendees, игроки, игрок, участники, "
    "участник, имя игрока, имена игроков, кто играл, состав; names, name, who, имя, имена, кто",
    "opponent": "opponent, opponents, against, versus, vs, соперник, соперники, противник",
    "scores": "scores, score, points, pts, vp, vps, victory points, final score, final scores, "
    "total score, total points, player score, player scores, final points, очки, счет, баллы, "
    "по, победные очки, итоговый счет, сумма очков, всего очков",
    "total": "total, sum, итого, всего, сумма",
    "result": "result, results, outcome, результат, результаты, итог, исход",
    "winner": "winners, winner, won by, who won, winner name, winning player, winning team, "
    "winning side, champion, победители, победитель, кто победил, кто выиграл, победил, выиграл, "
    "won, win, is winner, is win, has won, victory, win loss, won lost, win lose, w l, победа",
    "loser": "loser, losers, who lost, other players, others, остальные, last place, "
    "проигравший, проигравшие, проиграл",
    "rank": "ranks, rank, placement, placing, places, ranking, finish, final position, "
    "finishing position, standing, занятое место; места; position, positions, pos, позиция",
    "role": "role, roles, hero, heroes, character, faction, deck, color, colour, роль, герой, "
    "персонаж, фракция, колода, цвет",
    "team": "team, teams, side, команда, команды, сторона",
    "lowest": "lowest, lowest wins, low wins, lowest score wins, low score wins, меньше лучше",
    "cooperative": "cooperative, coop, co op, co operative, кооператив, кооперативная, кооп",
    "place": "location, venue, where, где, где играли, место игры, место проведения, локация; "
    "place, место",
    "note": "note, notes, comment, comments, remark, remarks, заметка, заметки, комментарий, "
    "комментарии, примечание, примечания",
    **{role: role for role in ("guest", "state", "estimated", "draw", "undecided", "ignored")},
}
_MEANINGS = {
    heading: (role, weakness)
    for role, groups in _HEADINGS.items()
    for weakness, group in enumerate(groups.split("; "))
    for heading in group.split(", ")
}
# A heading with one of these words is left out unasked. So none of them may be anybody's nickname.
_ASIDES = re.compile(
    r"\b(count|number|num|no|qty|quantity|amount|rounds?|turns?|moves?|total|sum|average|avg|mean"
    r"|median|margin|difference|high|highest|best|top|low|lowest|winning|rating|weight|complexity"
    r"|difficulty|level|fun|luck|cost|table|seats?|order|season|week|weekday|night|evening|event"
    r"|expansions?|variant|version|edition|scenario|map|mode|type|scoring|owner|host|starting|new"
    r"|setup|end|time|bgg|bonus|penalty|plays|games|wins|losses|photo|url|row|column|players"
    r"|кол|количество|число|номер|раунд\w*|ход\w{0,2}|итого|всего|сумма|средн\w+|разни\w+|оценка"
    r"|рейтинг|вес|сложность|уровень|стол|сезон|тур|недел\w|вечер|дополнени\w|вариант|версия"
    r"|сценарий|режим|тип|конец|время|бонус\w?|штраф\w?|побед|партий|игр|игроков|столбец)\b"
)
_ALSO_NAMES = ("min", "n", "day", "low", "best", "sum")
_ORDINALS = (
    *("first|перв(?:ое|ый)", "second|runner up|втор(?:ое|ой)", "third|трет(?:ье|ий)"),
    *("fourth|четверт(?:ое|ый)", "fifth|пят(?:ое|ый)", "sixth|шест(?:ое|ой)"),
)
_STARTER = (
    r"(first|st|start) player|first move|(who )?(went|goes|played) first|starts|первый игрок"
    r"|(кто )?ходил первым"
)
_SCORE_WORD = r"(?:scores?|points|pts|vp|очки|баллы|счет|счёт)"
_UNITS = r" (?:in |в )?(?:(min|mins|minutes|m|мин|минут\w*)|(h|hrs|hours|ч|час\w*))$"


class Meaning(NamedTuple):
    role: str = ""
    seat: int = 0
    weakness: int = 0


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> Meaning:
    """Its role is "" if the heading is not known."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID)", " ", heading[:100]).casefold().replace("ё", "е")
    text = re.sub(r"[#№]", " no ", text.replace("(s)", "s").replace("(и)", "")).strip()
    timed = re.fullmatch("(.*)" + _UNITS, _words(text))
    if timed and _MEANINGS.get(timed[1], ("",))[0] in ("time", "minutes"):
        return Meaning("minutes" if timed[2] else "hours")
    text = re.sub(r"(?<=.)[(\[].*[)\]]|['\u2019]s\b", " ", text)
    words = _words(text)
    if re.fullmatch(_STARTER, words):
        return Meaning("ignore")
    if number := re.search(r"(?<!\d)\d\d?(?!\d)", text):
        return _numbered(words, int(number[0]))
    if words in _MEANINGS:
        role, weakness = _MEANINGS[words]
        return Meaning(role, 0, weakness)
    if re.fullmatch(r"(game|play|match) (no|nr|num|number)|(no|номер) (партии|игры|п п)", words):
        return Meaning("id", 0, 2)
    if found := re.fullmatch(rf"{_SCORE_WORD} (\w+)|(\w+) {_SCORE_WORD}", words):
        whose = found[1] or found[2]
        for seat, stems in ((1, "win|победит"), (2, "opp|соперн"), (LOSERS, "los[ei]|проигр")):
            if re.match(stems, whose) and len(whose) > 4:
                return Meaning("scores", seat, 1)
    if lettered := re.fullmatch(r"(player|team|score|игрок|команда) ([a-h])", words):
        return _numbered(lettered[1], ord(lettered[2]) - ord("a") + 1)
    for nth, stems in enumerate(_ORDINALS, 1):
        if found := re.fullmatch(rf"(?:{stems})\b ?(.*)", words):
            return _numbered(f"th {found[1]}".strip(), nth)
    return Meaning("ignore" if _ASIDES.search(words) else "")


def parts_plays(heading: str) -> bool:
    """Rows that differ under it are not of one play, though the day and the game are the same."""
    return bool(
        re.fullmatch(r"(table|round|heat|pod|стол|раунд|тур)( no)?", _words(heading.casefold()))
    )


def may_be_a_name(heading: str) -> bool:
    """Though a word of it is known, as in `Ian Low`."""
    words = heading.casefold().split()
    unknown = [word for word in words if word.isalpha() and not meaning_of(word).role]
    return heading.casefold() in _ALSO_NAMES or (
        heading.istitle() and len(words) == 2 and bool(unknown)
    )


def person_in(heading: str) -> str:
    """Anna, from `Anna's score` or `Points (Anna)`."""
    bare = re.sub(
        rf"(?i)^{_SCORE_WORD}[\s:_-]+|(['\u2019]s)?[\s:_(-]+{_SCORE_WORD}\)?$", "", heading[:200]
    )
    return " ".join((bare.strip("()") if bare != heading else bare).rstrip(":").split())


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", text))


def _numbered(words: str, seat: int) -> Meaning:
    ordinal = re.match(r"(st|nd|rd|th|е|ое|ье|й)\b ?", words)
    rest = words[ordinal.end() :] if ordinal else re.sub(r"\bno\b", "", words).strip()
    if rest in ("place", "место", "place name", "place player") or (ordinal and not rest):
        return Meaning("placed", seat)
    if rest == "p":
        return Meaning("players", seat)
    rest = re.sub(r"^(player|p|team|place|игрок|место) (?!$)| (игрока|команды|player|p)$", "", rest)
    role, weakness = _MEANINGS.get(rest, ("", 0))
    role = {"opponent": "players", "place": "rank"}.get(role, role)
    if role in (*OF_A_SEAT, "result"):
        return Meaning(role, seat, weakness * (role == "rank"))
    return Meaning("ignore" if _ASIDES.search(words) else "")
