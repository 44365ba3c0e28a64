"""The reading of a sheet. In these, | ends a line, and @5 is 5 March 2026."""
# ruff: noqa: E501  (a sheet reads best on one line, beside its plays)

import re
from datetime import date

import pytest

from tallybox_host.import_export.from_file import read_plays
from tallybox_host.problem import Problem
from tallybox_host.typed.dates import read_date

DUEL = "@5 Azul: Ben 74, Anna 61"


def read(sheet, encoding="utf-8", known="", **answers):
    text = re.sub(r"@(\d)", r"2026-03-0\1", sheet).replace("|", "\n")
    answers = {key.replace("_", "-"): answer for key, answer in answers.items()}
    return read_plays(text.encode(encoding), "a.csv", answers, known.split())


def told(reading):
    """Players stand in order of place. = is a shared one, and ! marks a play with no winner."""
    assert reading.ready, reading.problems + [question.text for question in reading.questions]
    texts = []
    for play in (found.play for found in reading.plays):
        seats = zip(play.result.ranks, play.names, play.result.scores, strict=True)
        places = {}
        for rank, name, score in sorted(seats, key=lambda seat: seat[0]):
            places.setdefault(rank, []).append(name if score is None else f"{name} {score}")
        players = ", ".join(map(" = ".join, places.values())) + "!" * (not play.result.winners)
        texts.append(f"{play.date.replace('2026-03-0', '@')} {play.title}: {players}")
    return "|".join(texts)


@pytest.mark.parametrize(
    ("sheet", "meant"),
    [
        # Headings
        ('Game date,Game,Players,Winner|@5,Azul,"Anna, Ben",Ben', "@5 Azul: Ben, Anna"),
        ("Дата;Название игры;Участники;Победитель|05.03.2026;Азул;Аня, Боря;Боря", "@5 Азул: Боря, Аня"),
        ("Name,Date,Players,Winner|Go,@5,Anna & Ben,Ben", "@5 Go: Ben, Anna"),
        ("Timestamp,Date,Game,Anna,Ben|@9 10:00,@5,Azul,61,74", DUEL),
        ("Year,Month,Day,Game,Anna,Ben|2026,3,5,Azul,61,74", DUEL),
        ("Date,Time,Game,Anna,Ben|@5,19.30,Go,1,0|@5,7 PM,Go,0,1", "@5T19:30 Go: Anna 1, Ben 0|@5T19:00 Go: Ben 1, Anna 0"),
        # A column for each person
        ("Date,Game,Anna,Ben,Play time|@5,Azul,61,74,90", DUEL),
        ("Date,Game,Anna,Ben,Time|@5,Azul,61,74,1:30", DUEL),
        ("Date,Game,Anna's score,Ben's score|@5,Azul,61,74", DUEL),
        ("Date,Game,Anna,Ben,Player count,Weight|@5,Azul,61,74,2,2|@6,Hearts,1,0,2,3", f"{DUEL}|@6 Hearts: Anna 1, Ben 0"),
        ("Date,Game,Players,Anna,Ben,Vera,Winner|@5,Azul,2,61,74,,Ben|@6,Azul,3,61,74,80,Vera", f"{DUEL}|@6 Azul: Vera 80, Ben 74, Anna 61"),
        ("Date,Game,Anna,Ben,Vera|@6,Azul,61,74,80 (won)|@5,Azul,61,74,", f"@6 Azul: Vera 80, Ben 74, Anna 61|{DUEL}"),
        ("Date,Game,Anna,Ben|@5,Go,W,L|@6,Go,draw,draw", "@5 Go: Anna, Ben|@6 Go: Anna = Ben!"),
        ("Date,Game,Anna,Ben,Vera,Winner|@5,Go,x,x,,Ben", "@5 Go: Ben, Anna"),
        ("Date;Game;Anna;Ben|@5;Go;7,125;7,5", "@5 Go: Ben 7.5, Anna 7.125"),
        ("Date,Game,Anna,Ben,Winner|@5,Go,61,?,Ben|@6,Go,1,2,", "@5 Go: Ben, Anna 61|@6 Go: Ben 2, Anna 1"),
        ("Date,Game,Anna,Ben,Luck,1st player|@5,Azul,61,74,80,Anna", DUEL),
        ("Date,Game,Anna,Ben,Vera,1st,2nd|@5,Go,6,8,5,Ben,Anna", "@5 Go: Ben 8, Anna 6, Vera 5"),
        ("Date,Game,A,B,C|@5,Azul,61,74,80|@6,Go,9,7,6|@7,Go,6,9,7", "@5 Azul: C 80, B 74, A 61|@6 Go: A 9, B 7, C 6|@7 Go: B 9, C 7, A 6"),
        ("Date,Game,Anna & Ben,Vera & Dan|@5,Tichu,90,10", "@5 Tichu: Anna 90 = Ben 90, Vera 10 = Dan 10"),
        ("Date,Game,Anna,Ben|@5,Azul,61,74|@6,Hive,2,1", f"{DUEL}|@6 Hive: Anna 2, Ben 1"),
        # Columns for each seat or place
        ("Date,Game,Winner,Other players|@5,Go,A,B & C", "@5 Go: A, B = C"),
        ("Date,Game,Player,Score,Player,Score|@5,Azul,Anna,61,Ben,74|@5,Azul,Anna,61,Ben,74", f"{DUEL}|{DUEL}"),
        ("Date,Game,P1,P1 Score,P2,P2 Score,Winning score|@5,Azul,Anna,61,Ben,74,74", DUEL),
        ("Date,Game,Player,Score,Opponent,Opponent score|@5,Azul,Anna,61,Ben,74", DUEL),
        ("Date,Game,Players,1st place,Score,2nd place,Score,3rd place,Score|@5,Kites,3,Ola,12,Pim,9,Rut,4", "@5 Kites: Ola 12, Pim 9, Rut 4"),
        ("Date,Game,Winner,Winner score,Loser,Loser score|@5,Azul,Ben,74,Anna,61", DUEL),
        ("Date,Game,Team A,Team B,Winner|@5,Tichu,A & B,C & D,Team B", "@5 Tichu: C = D, A = B"),
        ("Date,Game,Players,Winner,2nd|@5,Go,A & B & C,B,C", "@5 Go: B, C, A"),
        # Lists
        ('Date,Game,Players,Scores|@5,Go,"Anna, Ben","15+5-10, 7.5"', "@5 Go: Anna 10, Ben 7.5"),
        ('Date,Game,Players,Scores|@5,Azul,Anna+Ben,"Ben: 74, Anna: 61"', DUEL),
        ('Date,Game,Players|@5,Azul,"Anna (61), Ben (74)"', DUEL),
        ('Date,Game,Players,Loser|@5,Durak,"Anna, Ben, Vera",Ben', "@5 Durak: Anna = Vera, Ben"),
        ("Date,Game,Players,Score,Result|@5,Hanabi,A & B,25,Win", "@5 Hanabi: A 25 = B 25"),
        ("Date,Game,Players,Winner|@5,Go,A & B,|@6,Go,,", "@5 Go: A = B!|@6 Go: !"),
        # A row for each player
        ("Date,Game,Player,Winner|@5,Azul,Anna,yes|,,Ben,|,,Vera,", "@5 Azul: Anna, Ben = Vera"),
        ("Date,Game,Player,Position,Score|@5,Azul,Anna,2,61|@5,Azul,Ben,1,74", DUEL),
        ("Date,Game,Player,Position,Rank|@5,Go,A,1,2|@5,Go,B,2,1", "@5 Go: B, A"),
        ("Date,Game,Player,Position|@5,Go,A,2|@5,Go,B,1", "@5 Go: B, A"),
        ("Date,Game,Player,Score|@5,Café,A,1|@5,Cafe\u0301.,B,0", "@5 Café: A 1, B 0"),
        ("Date,Game,Player,Score|@5,Azul,Anna,61|@5,azul,Ben,74", DUEL),
        ("Date,Game,Player,Score|@5,Azul,Anna,61|,,Ben,74|@5,Azul,C,1|,,D,0", f"{DUEL}|@5 Azul: C 1, D 0"),
        ("Play,Date,Game,Player,Score|1,@5,Azul,Anna,61|2,@6,Hive,Anna,1|1,@5,Azul,Ben,74|2,@6,Hive,Ben,0", f"{DUEL}|@6 Hive: Anna 1, Ben 0"),
        ("Id,Date,Game,Player,Birds,Total|1,@5,Azul,Anna,9,61|2,@5,Azul,Ben,1,74", DUEL),
        ("Date,Game,Player,Score,Won|@5,Hanabi,Anna,18,no|@5,Hanabi,Ben,18,no", "@5 Hanabi: Anna 18 = Ben 18!"),
        ("Date,Game,Player,Score,Result|@5,Hearts,Anna,10,Win|@5,Hearts,Ben,74,Loss", "@5 Hearts: Anna 10, Ben 74"),
        ("Date,Game,Table,Player,Score|@5,Azul,1,Anna,61|@5,Azul,1,Ben,74|@5,Azul,2,C,1|@5,Azul,2,D,0", f"{DUEL}|@5 Azul: C 1, D 0"),
        ("Date,Game,Venue,Player,Score|@5,Azul,Pub,Anna,61|@5,Azul,Pub,Ben,74|@5,Azul,Home,C,1|@5,Azul,Home,D,0", f"{DUEL}|@5 Azul: C 1, D 0"),
        # Rows that are no plays
        ("Date,Game,Anna,Ben|@5,Azul,61,74|@6,Total War,63,70|,Average,62,72|,Wins,0,2", f"{DUEL}|@6 Total War: Ben 70, Anna 63"),
        ("Date,Game,Players,Winner|@5,,,|,Azul,A & B,B|@9,,,|,Chess,A & B,B", "@5 Azul: B, A|@9 Chess: B, A"),
        ("Date,Game,Player,Score|@5,Azul,,|,,Anna,61|,,Ben,74", DUEL),
    ],
)  # fmt: skip
def test_an_ordinary_sheet_is_read_with_no_question(sheet, meant):
    assert told(read(sheet)) == meant


@pytest.mark.parametrize(
    ("sheet", "answers", "meant"),
    [
        ("game_id,date,player,total_points,is_winner|1,@5,Ola,71,0|1,@5,Pim,84,1", {"title": "Go"}, "@5 Go: Pim 84, Ola 71"),
        ("Date,Game,Score,Result|@5,Friday,61,Win", {"players": "Anna"}, "@5 Friday: Anna 61"),
        ("Date,Game,Anna,Ben|@5,Azul,7.125,8", {"decimal-mark": "point"}, "@5 Azul: Ben 8, Anna 7.125"),
        ("Date,Game,Anna,Ben|@5,Azul,7.125,8", {"decimal-mark": "comma"}, "@5 Azul: Anna 7125, Ben 8"),
        ("Date,Game,Anna,Ben,Zest,Winner|@5,Azul,61,74,80,Ben", {"column-E": "ignore"}, DUEL),
        ("Date,Game,Anna,Ben,First|@5,Azul,61,74,Anna", {"column-E": "ignore"}, DUEL),
        ("Date,Game,Anna,Ben,Last round winner|@5,Go,6,6,Ben", {"column-E": "winner"}, "@5 Go: Ben 6, Anna 6"),
        ("Date,Game,A,B,Scoring|@5,Go,6,7,Low|@6,Hive,6,7,High", {"column-E": "lowest"}, "@5 Go: A 6, B 7|@6 Hive: B 7, A 6"),
        ("Date,Game,A,B,Type|@5,Hanabi,6,6,Co-op|@6,Hive,6,7,Competitive", {"column-E": "cooperative"}, "@5 Hanabi: A 6 = B 6|@6 Hive: B 7, A 6"),
        ("Game night,Game,Anna,Ben|@5,Azul,61,74", {"column-A": "date"}, DUEL),
        ("Date,Game,Anna,Ben,Vera|@5,Azul,61,74,0", {"zeros": "absent"}, DUEL),
        ("Date,Game,Anna,Ben,Vera|@5,Azul,61,74,|@6,Go,2,1,3", {"numbers": "places"}, f"{DUEL}|@6 Go: Ben, Anna, Vera"),
        ("Date,Game,Anna,Ben,Ian Low|@5,Go,6,7,|@6,Go,6,7,8", {"column-E": "person"}, "@5 Go: Ben 7, Anna 6|@6 Go: Ian Low 8, Ben 7, Anna 6"),
        ("Date,Game,Smith,Jones,Price|@5,Go,6,7,8", {"people": "yes"}, "@5 Go: Price 8, Jones 7, Smith 6"),
        ("Date,Game,Player,Position,Score|@5,Azul,Anna,1,61|@5,Azul,Ben,2,74", {"ranks": "no"}, DUEL),
        ("Date,Game,Player,Position,Score|@5,Golf,Anna,1,61|@5,Golf,Ben,2,74", {"ranks": "yes"}, "@5 Golf: Anna 61, Ben 74"),
        ("Date,Game,Player,Position,Won|@5,Go,A,1,no|@5,Go,B,2,yes", {"ranks": "no"}, "@5 Go: B, A"),
        ("Date,Game,Players,Position,Winner|@5,Go,A & B,1 2,B", {"ranks": "no"}, "@5 Go: B, A"),
        ("Date,Game,P1,Position 1,Score 1,P2,Position 2,Score 2|@5,Azul,Anna,1,61,Ben,2,74", {"ranks": "no"}, DUEL),
        ("Дата,Игра,Игрок,Место,Очки|@5,Go,A,1,7|@5,Go,B,2,9|@5,Go,C,3,5", {"ranks": "no"}, "@5 Go: B 9, A 7, C 5"),
        ("Date,Game,Anna,Ben,Champ|@5,Go,61,74,Anna", {"column-E": "winner"}, "@5 Go: Anna 61, Ben 74"),
        ("Wann,Game,Anna,Ben|@5,Azul,61,74", {"column-A": "date"}, DUEL),
        ("Date,Game,White,Black,Result|@5,Chess,A,B,0-1", {"column-C": "players", "column-D": "players"}, "@5 Chess: B 1, A 0"),
        ("Date,Game,Player,Opponent,Result|@5,Go,A,B,Loss", {"column-E": "first-won"}, "@5 Go: B, A"),
        ("Date,Game,A,B,C|@5,Go,1,2,3|@6,Go,2,1,", {"numbers": "places"}, "@5 Go: A, B, C|@6 Go: B, A"),
        ("Date,Game,Anna,Ben|@5,Azul,61,74|@5,Azul,61,74|,Par,61,74", {"line-4": "skip"}, f"{DUEL}|{DUEL}"),
        ("Date,Game,Anna,Ben|@5,Azul,61,74|@5,,61,74", {"no-title": "above"}, f"{DUEL}|{DUEL}"),
        ("Date,Game,Anna,Ben|26-03-05,Azul,61,74", {"dates": "year-first"}, DUEL),
        ("Date,Game,A,B|25/12,Go,1,0|3/1,Go,1,0", {"year": "2024"}, "2024-12-25 Go: A 1, B 0|2025-01-03 Go: A 1, B 0"),
        ("Date,Game,Player,Score|@5,Azul,Anna,61|@6,Go,Anna,1|@5,Azul,Ben,74|@6,Go,Ben,0", {"rows": "by-day"}, f"{DUEL}|@6 Go: Anna 1, Ben 0"),
        ("Date,Game,Player,Place|@5,Go,A,1|@5,Go,B,2|@5,Go,C,1|@5,Go,D,2", {"rows": "by-place"}, "@5 Go: A, B|@5 Go: C, D"),
        ("Play,Date,Game,Player,Score|1,@5,Azul,Anna,61|1,@5,Azull,Ben,74", {"alone-2": "no"}, DUEL),
        ("Date,Game,A,B,Winner|@5,Hearts,4,9,A|@6,Hearts,9,5,", {"wins-2": "lowest"}, "@5 Hearts: A 4, B 9|@6 Hearts: B 5, A 9"),
    ],
)  # fmt: skip
def test_what_could_change_a_player_a_winner_or_a_date_is_asked(sheet, answers, meant):
    given = {}
    for key, answer in answers.items():
        question = read(sheet, **given).questions[0]
        assert question.key == key and (not question.choices or answer in question.choices)
        given[key] = answer
    assert told(read(sheet, **answers)) == meant


@pytest.mark.parametrize("known", ["", "Anna Ben"])
@pytest.mark.parametrize(
    "sheet",
    [
        "Game,Anna,Ben,Pot|Azul,61,74,80",
        "Game,Anna,Ben,Pot|Azul,61,74,2",
        "Game,Pot,Anna,Ben|Azul,80,61,74",
        "Game,Anna,Pot,Ben|Azul,61,80,74",
        "Game,Anna,Ben,Pot|Azul,61,74,|Go,6,7,8|Go,9,7,8",
        "Game,Anna,Ben,Pot|Azul,61,74,135|Go,6,7,13|Go,9,7,16",
        "Game,Anna,Ben,Pot|Azul,61,74,8|Go,6,7,9|Go,9,7,8",
        "Game,Anna,Ben,Pot|Solo,6,,8|Solo,,7,9|Go,9,7,8",
        "Game,Anna,Ben,Pot,Winner|Azul,61,74,80,Ben",
        "Game,Anna,Ben,Pot,Winner|Azul,61,74,2,Ben",
    ],
)
def test_a_figure_of_the_game_does_not_become_a_player_unasked(sheet, known):
    (question,) = read(sheet, known=known).questions
    assert "Pot" in question.text
    plays = read(sheet, known=known, heading_Pot="ignore").plays
    assert {name for found in plays for name in found.play.names} == {"Anna", "Ben"}


@pytest.mark.parametrize("names", ["Anna,Ben,Vera", "Аня,Серёжа,Вера", "Ola K.,Pim,EVE"])
def test_common_given_names_need_no_question_and_what_stands_beside_them_does(names):
    assert not read(f"Game,{names}|Azul,61,74,55|Azul,70,64,80").questions
    (question,) = read(f"Game,{names},Pot|Azul,61,74,55,90").questions
    assert question.key == "column-E"


def test_if_not_all_are_people_each_is_asked_about():
    questions = read("Game,Ace,Bear,Pot|Azul,61,74,80", people="no").questions
    assert [one.key for one in questions] == ["column-B", "column-C", "column-D"]


@pytest.mark.parametrize(
    ("encoding", "sheet", "meant"),
    [
        ("cp1250", "Date;Game;Łukasz;Paweł|@5;Azul;61;74", "@5 Azul: Paweł 74, Łukasz 61"),
        ("cp1251", "Дата;Игра;Аня;Боря|05.03.2026;Гёте;61;74", "@5 Гёте: Боря 74, Аня 61"),
        ("cp1251", "№;Дата;Игра;Кол-во игроков;Аня;Боря;Вера|1;05.03.2026;Азул;2;61;74;|2;06.03.2026;Азул;3;61;74;80", "@5 Азул: Боря 74, Аня 61|@6 Азул: Вера 80, Боря 74, Аня 61"),
    ],
)  # fmt: skip
def test_windows_code_pages(encoding, sheet, meant):
    assert told(read(sheet, encoding)) == meant


def test_accents_that_fit_two_code_pages_are_asked_about():
    sheet = "Date,Game,Zoë,Agnès|@5,Azul,61,74"
    (question,) = read(sheet, "cp1252").questions
    assert set(question.choices.values()) == {"Agnès", "Agnčs"}
    answered = read_plays(sheet.replace("|@5", "\n").encode("cp1252"), "", {"encoding": "cp1252"})
    assert answered.plays[0].play.names == ["Zoë", "Agnès"]


def test_letters_that_come_late_show_the_code_page_too():
    sheet = "Date,Game,Players,Winner" + "|@5,Go,A & B,A" * 900 + "|@6,Шахматы,Аня & Боря,Боря"
    assert told(read(sheet, "cp1251")).endswith("Шахматы: Боря, Аня")


@pytest.mark.parametrize("word", ["nobody", "Tie", "yes"])
def test_a_result_under_winner_does_not_become_a_player(word):
    (problem,) = read(f"Game,Winner,Losers|Go,Anna,Ben|Go,{word},Anna & Ben").problems
    assert problem.startswith(f"line 3: '{word}' is no name")


def test_places_with_no_first_are_no_cooperation():
    assert read("Game,Player,Rank|Go,A,2|Go,B,3").plays[0].play.result.kind == "competitive"


def test_a_year_with_no_date_is_said_to_be_left_out():
    assert read("Game,Year,A,B|Go,2017,10,4").left_out == ["column B, 'Year': 2017"]


def test_whom_the_archive_knows_counts():
    def asked(sheet, known):
        return [question.key for question in read(sheet, known=known).questions]

    rated = "|@5,Go,6,7,8|@6,Go,7,6,9"
    assert asked("Date,Game,Anna,Ben,Zest" + rated, "Anna Ben") == ["column-E"]
    assert not asked("Date,Game,Anna,Ben,Zora|@5,Azul,61,74,2", "Anna Ben Zora")
    assert asked("Date,Game,Anna,Ben,Luck" + rated, "Anna Ben Luck") == ["column-E"]


@pytest.mark.parametrize(("above", "known"), [("Date,@5,@6|", ""), ("", "Anna Ben")])
def test_a_column_for_each_play_is_refused(above, known):
    with pytest.raises(Problem, match="Transpose"):
        read(above + "Game,Azul,Catan|Anna,61,10|Ben,74,8", known=known)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("@6,Go,61,ill,", "'ill' is not a score"),
        ("@6,Go,61,x,", "The mark under Ben"),
        ("@6,Go,W,L,Ben", "different winners"),
        ("friday,Go,61,74,", "depends on when it was written"),
    ],
)
def test_a_cell_that_cannot_be_read_is_named_by_its_line(row, cause):
    sheet = f"Date,Game,Anna,Ben,Winner|@5,Azul,61,74,|{row}"
    (problem,) = read(sheet).problems
    assert problem.startswith("line 3: ") and cause in problem
    assert told(read(sheet, line_3="skip")) == DUEL


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5 March 19.30", "2026-03-05 19:30:00"),
        ("19:30 5.3.2026", "2026-03-05 19:30:00"),
        ("friday, 19:00", "2026-06-05 19:00:00"),
        ("25/12", "2025-12-25 None"),
        ("fri 5.03", "2026-03-05 None"),
        ("26-03-05", "Write 2005-03-26 or 2026-03-05"),
        ("3 5 2026", "Write 2026-03-05 or 2026-05-03"),
        ("260305", "not a date"),
    ],
)
def test_a_typed_date_is_read_right_or_refused(typed, meant):
    try:
        found = read_date(typed, date(2026, 6, 10))
        assert f"{found.first} {found.at}" == meant
    except Problem as problem:
        assert meant in str(problem)
