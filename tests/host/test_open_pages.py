"""The pages of `tallybox open`, as a client with no script gets them."""

import html
import re
from pathlib import Path

import pytest

import tallybox_host
from benchmarks.full_tables import full_table
from support import logs
from support.served import served
from tallybox_host.archive.device_documents import KeptState
from tallybox_host.link import ports
from tallybox_host.words.wordbook import entries

HOSTILE = '</textarea>"><img src=x>{{7*7}}'
DUEL = "/play/" + logs.id_of(1)
HOST = Path(tallybox_host.__file__).parent


@pytest.fixture
def site(archive, monkeypatch):
    monkeypatch.setattr(ports.list_ports, "comports", list)
    with served() as visitor:
        yield visitor


@pytest.fixture
def duel(archive):
    """Anna beats Ben."""
    archive.store(logs.duel(1, ["Anna", "Ben"]).log.data)


def azul(**fields):
    typed = {"token": "1", "title": "Azul", "name": ["Anna", "Ben", ""], "score": ["61", "74", ""]}
    return typed | fields


def as_shown(page, **changes):
    """The fields of a game's form, as a browser would send them back."""
    form = page.html[page.html.index('class="first"') :]
    fields = {}
    for tag in re.findall("<input [^>]*>", form):
        found = re.search('name="(.*?)" value="(.*?)"', tag)
        if found and ("checkbox" not in tag or " checked" in tag):
            fields.setdefault(found[1], []).append(html.unescape(found[2]))
    selects = re.findall(r'<select id="(\w+)"(.*?)</select>', form, re.DOTALL)
    fields |= {name: re.search(r'value="(\w*)" selected', part)[1] for name, part in selects}
    return fields | changes


def test_it_answers_only_its_own_page(site, duel, archive):
    port = site.host.split(":")[1]
    assert site.get("/", Host=f"localhost:{port}").status == 200
    assert site.get("/", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document").status == 200
    refused = [
        site.get("/", Host=f"elsewhere.test:{port}"),
        site.get("/backup.zip", Origin="http://elsewhere.test"),
        site.get("/backup.zip", Sec_Fetch_Site="same-site", Sec_Fetch_Dest="script"),
        *(site.post(DUEL + "/hide", {}, Origin=one) for one in ("http://127.0.0.1:1", "null", "")),
    ]
    assert {page.status for page in refused} == {403} and not archive.entries()[0].hidden


def test_an_empty_book_says_how_to_begin_and_sees_what_a_command_adds(site, run):
    assert "three ways to the first one" in site.get("/").text
    run("add", "Azul", "--players", "Anna, Ben", "--scores", "61, 74")
    assert "Azul Ben 74 Anna 61" in site.get("/").text


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_link_leads_to_a_page_where_users_text_stays_text(site, archive, run, language):
    archive.store(logs.duel(1, [HOSTILE, "Вера/?#"]).log.data)
    archive.store(logs.random_game("tenno", 2, finish=False).log.data)
    run("add", HOSTILE, "--players", "Вера/?#", "--winner", "nobody", "--note", HOSTILE)
    run("edit", "last", "--place", HOSTILE)
    seen, waiting = set(), {"/"}
    while waiting:
        seen.add(path := waiting.pop())
        page = site.get(path, Accept_Language=language)
        assert page.status == 200, path
        if page.html.startswith("<!doctype") and path != "/report.html":
            assert "<img" not in page.html and f'<html lang="{language}">' in page.html
            waiting |= set(map(html.unescape, re.findall('(?:href|src)="([^#].*?)"', page.html)))
        waiting -= seen
    kinds = {re.split("[/?]", path)[1] for path in seen}
    assert kinds >= {"play", "player", "title", "evening", "plays", "add", "merge", "live"}
    assert site.get("/play/0").status == site.get("/player?key=Nobody").status == 404


def test_a_game_whose_foes_have_left_the_table_has_its_pages(site, archive, run):
    session = full_table("foes")
    logs.players.play(session, "dismiss")
    key = archive.store(session.log.data).entry.id
    assert "Removed: All foes" in site.get("/play/" + key).text
    assert site.get("/evening/" + key).status == 200
    assert "Removed: All foes" in run("report", "-o", "-").out


def test_a_preset_is_one_game_under_its_title_in_either_language(site, archive, run):
    for title in ("Pandemic", "пандемия"):
        run("add", title, "--players", "Anna, Ben", "--scores", "1, 1")
    assert "Pandemic won 2 of 2" in site.get("/").text
    assert "Пандемия побед: 2 из 2" in site.get("/", Accept_Language="ru").text
    exported = run("export", "--format", "json").json()
    assert {game["title"] for game in exported} == {"Pandemic", "пандемия"}
    site.post("/merge", {"title": "Пандемия", "title-kept": "Plague"})
    assert [entry.title for entry in archive.entries()] == ["Plague"] * 2


def test_the_search_reaches_every_game(site, archive, run):
    for number in range(1, 61):
        archive.store(logs.duel(number, ["Anna", "Ben" if number > 1 else "Vera"]).log.data)
    run("add", "Azul", "--players", "Anna, Vera", "--winner", "Vera", "--date", "2020-03-05")
    assert DUEL not in site.get("/plays").html and DUEL in site.get("/plays?page=2").html
    assert "2 games" in site.get("/plays?player=vera").text
    assert "1 game." in site.get("/plays?player=vera&game=unmatched").text
    assert "1 game." in site.get("/plays?player=ver&game=match").text
    assert "1 game." in site.get("/plays?until=2020").text
    wrong = site.get("/plays?game=Azul&player=Vra&since=soon")
    assert set(wrong.errors) == {"player", "since"} and 'value="Vra"' in wrong.html
    assert "ends on 2020-12-31" in site.get("/plays?since=2021&until=2020").errors["until"]


def test_a_form_that_is_sent_twice_adds_one_play(site, duel, archive):
    for sent in (azul(), azul(), azul(token="2"), azul(score=["1", "2", ""])):
        assert "The play is added. " in site.post("/add", sent).text
    assert [entry.title for entry in archive.entries()].count("Azul") == 3


def test_a_new_name_is_shown_as_new_before_it_is_saved(site, duel, archive):
    slip = azul(name=["Ana", "Lee, Jr."])
    page = site.post("/add", slip)
    assert "Ana is a new name. I meant Anna" in page.text and archive.count() == 1
    site.post("/add", slip | {"shown-as-new": ["Ana", "Lee, Jr."], "known-0": "Anna"})
    assert [one.name for one in archive.find("last").players] == ["Anna", "Lee, Jr."]
    page = site.post(DUEL, as_shown(site.get(DUEL), name=["Anna", "Benn"]))
    assert "Benn is a new name" in page.text and not archive.edits(logs.id_of(1))


@pytest.mark.parametrize(
    ("field", "fields"),
    [
        ("title", {"title": " "}),
        ("players", {"name": ["Anna", "anna"]}),
        ("scores", {"score": ["61", "many"]}),
        ("winners", {"score": []}),
        ("date", {"date": "3/5/2026"}),
        ("minutes", {"minutes": "long"}),
        ("ranks", {"ranks": "1"}),
    ],
)
def test_a_wrong_field_gets_its_message_and_keeps_what_was_typed(
    site, duel, archive, field, fields
):
    page = site.post("/add", azul(place="Kept") | fields, Accept_Language="ru")
    assert page.status == 422 and list(page.errors) == [field] and archive.count() == 1
    assert re.search("[а-я]{4}", page.errors[field]) and 'value="Kept"' in page.html


def test_a_score_may_have_a_decimal_comma(site, duel, archive):
    site.post("/add", azul(score=["7,5", "1 200", ""]))
    assert [one.score for one in archive.find("last").players] == [7.5, 1200]


def test_only_the_score_that_is_wrong_is_marked(site, duel):
    page = site.post("/add", azul(name=["Anna", "Ben", "Anna B"], score=["61", "7o", "5"]))
    assert re.findall('value="(.*?)"[^>]* aria-invalid', page.html) == ["7o"]
    assert page.html.index("is not a score") < page.html.index('value="Anna B"')


def test_somebody_whom_only_the_device_knows_is_offered_and_is_not_new(site, duel, archive):
    archive.documents.keep(KeptState("0" * 12, 1, {"people": [["Zoë", "Zoe"]]}, []))
    assert '<option value="Zoë">' in site.get("/add").html
    assert "The play is added" in site.post("/add", azul(name=["Anna", "Zoë", ""])).text


def test_a_merge_into_a_new_name_says_so_first(site, duel, archive):
    slip = {"person": "Ben", "person-kept": "Annna"}
    assert "Annna is a new name" in site.post("/merge", slip).text and not archive.merges().people
    assert "Ben now reads as Annna" in site.post("/merge", slip | {"shown-as-new": "Annna"}).text


def test_a_game_is_corrected_only_where_its_form_has_changed(site, duel, archive):
    site.post(DUEL, as_shown(site.get(DUEL)))
    assert not archive.edits(logs.id_of(1))
    page = site.post(DUEL, as_shown(site.get(DUEL), won="1", place="Club", date="2026-03-05"))
    assert "Ben wins" in page.text and "5 March 2026 · Club" in page.text
    page = site.post(DUEL + "/take-back", {"field": "winners"})
    assert "Anna wins" in page.text and "Club" in page.text
    page = site.post(DUEL, as_shown(page, outcome="draw", won=[]))
    assert archive.entries()[0].draw
    assert "Ben wins" in site.post(DUEL, as_shown(page, won="1")).text
    assert "is hidden" in site.post(DUEL + "/hide", {}).text
    assert DUEL not in site.get("/plays").html and DUEL in site.get("/plays?hidden").html
    assert "is hidden" not in site.post(DUEL + "/take-back", {"field": "hidden"}).text


def test_an_evening_is_dated_whole_and_told_for_a_chat(site, duel, archive):
    archive.store(logs.duel(2, ["Anna", "Ben"], loser="medusa", since=3700).log.data)
    page = site.post("/evening/" + logs.id_of(1), {"date": "2026-03-05 19:00", "place": "Club"})
    assert [f"{entry.date:%H}" for entry in archive.entries()] == ["19", "20"]
    assert ">Thursday, 5 March 2026 · Club\nUnmatched — Anna wins (Anna 12, Ben 0)\n" in page.html
    assert re.search(r">Standings\n1\. Ben 100\d\? \(\+\d\)\n2\. Anna 99", site.get("/").html)


def test_names_and_titles_are_merged_and_parted(site, duel, archive, run):
    run("add", "Unmached", "--players", "Ana, Ben", "--winner", "Ana")
    assert "person" in site.post("/merge", {"person": "An", "person-kept": "Anna"}).errors
    site.post("/merge", {"person": "Ana", "person-kept": "Anna"})
    site.post("/merge", {"title": "Unmached", "title-kept": "Unmatched"})
    assert "Unmatched 2 of 2" in site.get("/player?key=Ana").text
    site.post("/merge", {"person": "Ana"})
    site.post("/merge", {"title": "unmached"})
    assert "Unmached 1 of 1" in site.get("/player?key=Ana").text


def test_a_column_can_be_read_otherwise_and_is_shown_again_before_it_is_stored(site, archive):
    page = site.upload("../plays.csv", b"Game,Players,Winner,Where\nGo,Ann;Bo,Bo,Rain\n")
    assert "1 new" in page.text and "New names: Ann, Bo" in page.text
    sent = {"shown.column-D": "place", "answer.column-D": "note", "store": ""}
    assert "Nothing is stored" in site.post(page.path, sent).text and not archive.count()
    for _ in range(2):
        site.post(page.path, {"earlier.column-D": "note", "store": ""})
    assert [(entry.note, entry.place) for entry in archive.entries()] == [("Rain", "")]
    assert "x.png is not a Tallybox log" in site.upload("x.png", b"\x89PNG\0\0").text


def test_a_downloaded_backup_goes_into_another_book(site, duel, tmp_path, monkeypatch):
    site.post(DUEL, as_shown(site.get(DUEL), won="1"))
    backup = site.get("/backup.zip").data
    monkeypatch.setenv("TALLYBOX_HOME", str(tmp_path / "other"))
    page = site.upload("backup.zip", backup)
    assert "1 new" in page.text and site.get(DUEL).status == 404
    site.post(page.path, {"store": ""})
    assert "Ben wins" in site.get(DUEL).text


def test_the_pages_words_are_in_both_languages():
    words = HOST / "web" / "words"
    assert entries(words, "en").keys() == entries(words, "ru").keys()


def test_what_is_said_of_a_file_is_in_the_pages_language(site):
    sheet = "Мы\nДата,Игра,Аня,Боря,Вес,Минуты\n05.03.2026,Го,1,0,2,долго\n,Итого,1,0\n"
    page = site.upload("а.csv", sheet.encode())
    text = site.get(page.path, Accept_Language="ru").text
    assert "строка 3, длительность не числом: долго" in text and "строка 4, итоговая" in text
    assert set(re.findall("[a-z]{3,}", text.partition("а.csv")[2])) <= {"csv", "allybox", "nglish"}
