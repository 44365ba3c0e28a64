"""list, show, stats and resolve, and what every command shares."""

import sys
from pathlib import Path

import pytest

from support import logs, players
from tallybox_engine import games
from tallybox_engine.cpython.game_folders import SHIPPED
from tallybox_host.report.narration import Narrator
from tallybox_host.words.wordbook import LANGUAGES

HOSTILE = "\x1b[2J\x9b[red]\u202e'); DROP TABLE games;--"
COMMANDS = ("list", "show", "stats", "report", "export", "import", "edit", "resolve")
COMMANDS += ("add", "evenings", "restore")


@pytest.fixture
def evening(archive, run):
    archive.store(logs.duel(1, ["Anna", "Ben"]).log.data)
    archive.store(logs.duel(2, ["Ben", "Anna"], loser="medusa").log.data)
    archive.store(logs.duel(3, ["Ben", "Вера"]).log.data)
    archive.store(logs.duel(4, ["Anna", "Ben"], finish=False).log.data)
    archive.store(logs.start("counters", number=5).log.data)
    run("edit", "01", "--date", "2024-03-31 23:59")
    run("edit", "02", "--date", "2024-04-01")


def test_an_empty_archive_says_what_to_do(run, refused, monkeypatch, tmp_path):
    monkeypatch.setenv("TALLYBOX_HOME", str(tmp_path / "none"))
    for command in ("list", "stats", "report"):
        assert "tallybox sync" in run(command).err
    assert "tallybox sync" in refused("show", "last")
    assert run("export", "--format", "json").json() == run("list", "--json").json() == []
    assert not (tmp_path / "none").exists()


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ([], "12345"),
        (["--limit", 2], "45"),
        (["--game", "UNMATCHED"], "1234"),
        (["--game", "счётчики"], "5"),
        (["--player", "вера"], "3"),
        (["--player", "anna", "--player", "ben"], "124"),
        (["--until", "March 2024"], "1"),
        (["--since", "1 April 2024", "--until", "2024"], "2"),
    ],
)
def test_list_filters(evening, run, options, numbers):
    assert "".join(line[1] for line in run("list", *options).out.splitlines()[1:]) == numbers


def test_list_marks_an_estimated_date(evening, run):
    dates = [line.split()[1] for line in run("list").out.splitlines()[1:]]
    assert dates[:2] == ["2024-03-31", "2024-04-01"] and dates[2].startswith("~")


def test_wrong_names_get_the_cause(evening, refused):
    assert "Choose from" in refused("list", "--game", "chess")
    assert "Nobody called 'Zoe'" in refused("stats", "--player", "Zoe")
    assert "Swap" in refused("list", "--since", "2025", "--until", "2024")
    assert "5 games start with" in refused("show", "0")
    assert "No game has the id" in refused("show", "%")


def test_show_leaves_out_what_was_undone(archive, run):
    session = logs.duel(names=["Anna", ""], finish=False)
    session.undo(), session.undo(), session.redo()
    logs.attack(session, "arthur", 30, None)
    players.play(session, "end")
    archive.store(session.log.data)
    told = run("show", "last").out
    assert "Attack on King Arthur, 5 against 2: 3 damage, 15 health left" in told
    assert "4 against no card" in told and "no damage" not in told
    assert told.endswith("Result: Anna wins\n")
    assert "(undone) Attack on Medusa, 2 against 3" in run("show", "01a", "--undone").out
    moves = run("show", "--undone", "--json").json()["moves"]
    assert [move["number"] for move in moves] == [1, 2, None, 3, 4]


@pytest.mark.parametrize("game", [id for id in games.IDS if games.load(id).secret])
def test_a_running_game_keeps_its_secrets_everywhere(archive, run, game):
    archive.store(logs.random_game(game, 1, finish=False).log.data)
    kept, told = (run("show", "--json", *flag).json()["moves"] for flag in ([], ["--secrets"]))
    secrets = {move["text"] for move in told} - {move["text"] for move in kept}
    secrets = [text for text in secrets if ";" in text]
    assert secrets
    for command in ("show", "export --format json", "export --format moves-csv", "report -o -"):
        printed = run(*command.split()).out
        assert not any(text in printed for text in secrets)
    archive.store(logs.random_game(game, 1).log.data)
    assert all(text in run("show").out for text in secrets)


def test_a_game_of_a_later_release_is_still_told(archive, run):
    archive.store(logs.rewritten(logs.duel().log.data, b'"unmatched"', b'"../chess"'))
    told = run("show").out
    assert "../chess: medusa, arthur" in told and "hit arthur 5 2 3 15" in told
    assert run("stats", "--json").json()["games"][0]["roles"][0]["wins"] == 1


def test_games_with_titles_of_their_own_are_counted_apart(archive, run):
    for number, title in enumerate([b"Lorcana", b"Magic", b"Magic"], 1):
        data = logs.duel(number).log.data
        archive.store(logs.rewritten(data, b'"format":', b'"title":"%s","format":' % title))
    counted = [(game["title"], game["plays"]) for game in run("stats", "--json").json()["games"]]
    assert counted == [("Magic", 2), ("Lorcana", 1)]
    assert len(run("list", "--game", "magic", "--json").json()) == 2
    assert len(run("export", "--format", "bgsplay").json()["games"]) == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_games_are_told_in_either_language(evening, run, language):
    wins, players_heading = {"en": ("Anna wins", "Players"), "ru": ("победа: Anna", "Игроки")}[
        language
    ]
    for command in ("list", "show 01", "report -o -"):
        assert wins in run(*command.split(), "--language", language).out
    assert players_heading in run("stats", "--language", language).out


def test_stats_count_finished_games(evening, run, valid):
    stats = valid(run("stats", "--json").json(), "stats")
    assert (stats["plays"], stats["running"]) == (3, 2)
    assert [(one["name"], one["plays"], one["wins"]) for one in stats["players"]] == [
        *[("Anna", 2, 2), ("Ben", 3, 1), ("Вера", 1, 0)]
    ]
    assert stats["head_to_head"][0] == {"names": ["Anna", "Ben"], "plays": 2, "ahead": [2, 0]}
    (game,) = stats["games"]
    assert game["matchups"] == [{"names": ["Medusa", "King Arthur"], "plays": 3, "ahead": [2, 1]}]
    assert game["seconds"]["total"] == 3 * game["seconds"]["median"] > 0
    assert game["roles"][0]["figures"] == {
        "damage-dealt": {"total": 18 + 3 + 18, "plays": 3},
        "damage-taken": {"total": 4 + 16 + 4, "plays": 3},
        "combats-won": {"total": 3 + 2 + 3, "plays": 3},
    }
    assert ["Ben", "3", "1", "33%"] in map(str.split, run("stats").out.splitlines())


def test_damage_is_counted_for_players_who_use_only_up_and_down(archive):
    session = logs.start("unmatched")
    players.set_counter(session, logs.fighter(session, "arthur"), "health", 12)
    logs.attack(session, "medusa", 1, 3)  # without a move between, it would correct a slip
    players.set_counter(session, logs.fighter(session, "arthur"), "health", 14)
    players.play(session, "exhaust", logs.fighter(session, "arthur").side, 1)
    players.play(session, "end")
    assert [one.figures for one in archive.entry(archive.store(session.log.data).id).players] == [
        {"damage-dealt": 6, "damage-taken": 0, "combats-won": 1},
        {"damage-dealt": 0, "damage-taken": 6 + 2 + 2, "combats-won": 0},
    ]


@pytest.mark.parametrize("game", SHIPPED)
def test_every_shipped_game_has_figures(archive, game):
    for seed in range(4):
        entry = archive.entry(archive.store(logs.random_game(game, seed).log.data).id)
        assert any(player.figures for player in entry.players)


def test_names_stay_text_in_a_terminal(archive, run, monkeypatch):
    assert (
        Narrator(archive.store(logs.duel(1, [HOSTILE, "B"]).log.data).entry)
        .headline()
        .isprintable()
    )
    run("edit", "last", "--note", HOSTILE, "--place", HOSTILE)
    for terminal in (False, True):
        monkeypatch.setattr(sys.stdout, "isatty", lambda terminal=terminal: terminal)
        for command in ("list", "show", "stats", "list --json", "export --format csv"):
            printed = run(*command.split()).out
            assert "[red]" in printed and not any(map(printed.count, ["\x1b[2J", "\x9b", "\u202e"]))
    assert run("show", "--json").json()["players"][0] == HOSTILE


def test_a_narrow_terminal_loses_no_column_and_no_color_means_no_styles(evening, run, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "44")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b" in run("stats").out
    monkeypatch.setenv("NO_COLOR", "1")
    printed = run("stats").out
    assert "\x1b" not in printed + run("show").out
    assert max(map(len, printed.splitlines())) <= 44
    assert {"Unmatched", "Total", "13.0", "2.7"} <= set(printed.split())


def test_the_shell_completes_ids_and_inputs(evening, run, monkeypatch):
    monkeypatch.setenv("_TALLYBOX_COMPLETE", "bash_complete")
    for typed, offered in [("show 03", "03abcdef"), ("resolve unmatched he", "health=")]:
        monkeypatch.setenv("COMP_WORDS", "tallybox " + typed)
        monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
        assert run().out.split() == ["plain," + offered]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(run, command):
    assert f"  tallybox {command}" in run(command, "--help").out.partition("Examples:")[2]


def test_resolve(run):
    fight = ("resolve", "unmatched", "attack=5", "health=4")
    assert run(*fight, "defence=2").out == "3 damage, 1 health left\nAttacker wins\n"
    assert run(*fight, "Defense=none", "--json").json() == {
        "damage": 5,
        "health": 0,
        "winner": "attacker",
    }


def test_resolve_gives_the_odds_that_the_manual_shows(run, refused):
    manual = (Path(__file__).parents[2] / "docs/games/any-game.md").read_text("utf-8")
    throw = ("resolve", "dice", "attack=3", "defence=2")
    assert f"$ tallybox {' '.join(throw)}\n{run(*throw).out}```" in manual
    odds = run(*throw, "compare=hits", "hit=6", "--json").json()
    assert odds["throws"] == 7776
    assert odds["outcomes"][0] == {"attacker_loses": 0, "defender_loses": 3, "ways": 25}
    assert "No side of the die is a hit" in refused(*throw, "compare=hits", "hit=7")


def test_every_resolver_takes_the_values_that_it_lists(run):
    given = {}
    for one in run("resolve", "--json").json():
        first = one["values"].replace(",", " ").split()[0]
        given.setdefault(one["resolver"], []).append(f"{one['input']}={first}")
    assert len(given) == sum(len(games.load(id).resolvers) for id in games.IDS) + 1  # dice
    for name, inputs in given.items():
        assert run("resolve", name, *inputs, "--json").json()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("chess", "no resolver 'chess'"),
        ("unmatched attack=1", "needs defence, health"),
        ("unmatched attack=-1", "Give 0 to 99"),
        ("unmatched attack=²", "cannot be"),
        ("unmatched attack", "has no value"),
        ("unmatched luck=1", "no input 'luck'"),
        ("unmatched attack=1 attack=2", "twice"),
    ],
)
def test_resolve_names_the_mistake(refused, typed, cause):
    assert cause in refused("resolve", *typed.split())
