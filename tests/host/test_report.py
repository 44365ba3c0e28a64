"""The report, as a file and in Chromium."""

from playwright.sync_api import sync_playwright

from support import logs
from tallybox_engine.cpython.game_folders import SHIPPED

HOSTILE = "</style><img src=x onerror=alert(1)>{{7*7}}" + "W" * 50


def test_the_report_works_offline_on_a_phone(archive, run, chromium, tmp_path):
    for seed, game in enumerate(SHIPPED, 1):
        archive.store(logs.random_game(game, seed).log.data)
    archive.store(logs.duel(99, [HOSTILE, "Вера"]).log.data)
    run("edit", "last", "--note", HOSTILE, "--place", HOSTILE)
    run("report")
    address = (tmp_path / "tallybox-report.html").as_uri()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 360, "height": 640}, offline=True)
        asked, complaints = [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(address)
        duel = page.locator(f"#game-{logs.id_of(99)}")
        duel.locator("summary").click()
        assert (asked, complaints) == ([address], [])
        assert page.locator("img, script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert duel.locator(".note").inner_text() == HOSTILE
        assert duel.get_by_text("5 against 2: 3 damage").is_visible()
        assert duel.locator(".panels span").all_inner_texts() == ["Medusa", "King Arthur"]
        medusa, arthur = (line.bounding_box() for line in duel.locator(".line").all())
        assert medusa["x"] + medusa["width"] < arthur["x"]
        assert arthur["height"] > 2 * medusa["height"]
        browser.close()


def test_the_report_stops_growing(archive, run):
    def size(count):
        for number in range(count):
            archive.store(logs.duel(number, [f"A{number:03}", f"B{number:03}"]).log.data)
        return len(run("report", "-o", "-").out)

    assert size(60) * 1.01 > size(180)


def test_a_long_game_is_cut_and_says_so(archive, run):
    session = logs.duel(finish=False)
    for _ in range(1500):
        logs.attack(session, "medusa", 1, 3)
    archive.store(session.log.data)
    page = run("report", "-o", "-").out
    assert "The last 400." in page and len(page) < 100_000


def test_the_demo_makes_a_season_in_an_archive_of_its_own(archive, run, monkeypatch, tmp_path):
    opened, folder = [], tmp_path / "home" / "demo"
    monkeypatch.setattr("webbrowser.open", opened.append)
    run("demo")
    run("demo", "--no-open")
    assert opened == [(folder / "report.html").as_uri()] and not archive.entries()
    monkeypatch.setenv("TALLYBOX_HOME", str(folder))
    listed, stats = run("list", "--json").json(), run("stats", "--json").json()
    assert 60 < len(listed) < 100 and len(run("evenings", "--json").json()) == 18
    assert {game["game"] for game in listed} >= {
        "unmatched",
        "berserk",
        "bohnaparte",
        "tenno",
        "inis",
    }
    assert all(600 < game["seconds"] < 7200 and game["state"] == "finished" for game in listed)
    assert all(seat["name"] for game in listed for seat in game["seats"])
    assert len(stats["standings"]) == 7 and stats["cooperative"]
