"""The table screen, for tables of every shape that a game can declare."""

import itertools
import random
from types import SimpleNamespace

import pytest

from support import legibility
from support.walker import NAMES
from tallybox_device.flows.setup.people import distinct
from tallybox_device.input.keys import DOWN, LEFT, RIGHT, UP
from tallybox_device.screens.table.cursor import Cursor
from tallybox_device.screens.table.screen import TableScreen
from tallybox_engine.game import Area, Counter
from tallybox_host.words.wordbook import LANGUAGES

LABELS = (
    *("Life", "coins", "Cmd 3", "Cmd 4", "Commander damage", "Commander dragon", "Authority"),
    *("Здоровье", "Здоровье замка", "X"),
)
_ids = itertools.count(1)


def counter(label, value, **declared):
    piece = SimpleNamespace(id=next(_ids), value=value)
    made = Counter(piece, "value", ("text", label), -999, 99999)
    vars(made).update(declared)
    return made


def area(number, counters, **declared):
    made = Area(SimpleNamespace(id=next(_ids)), ("seat", number), counters)
    vars(made).update(declared)
    for one in counters[:1]:
        one.main = not made.shared
    return made


class Shown:
    """A table screen on the device's canvas, with no game behind it."""

    def __init__(self, device, areas, headline="", names=()):
        self.app = app = device.app
        self.device = device
        game = SimpleNamespace(areas=lambda _: areas, headline=lambda _: headline)
        session = SimpleNamespace(game=game, undo_at=0, table=SimpleNamespace(all=lambda _: []))
        running = SimpleNamespace(session=session, is_unsaved=lambda _: False)
        app.speak("", *(distinct(app.canvas.small, names, room, []) for room in (60, 27)))
        app.screen = self.screen = TableScreen(
            running, Cursor(), app.clock, app.timer, app.settings["facing"]
        )
        self.draw()

    def draw(self):
        self.app.canvas.clear()
        self.screen.draw(self.app.canvas)

    def press(self, key):
        """Returns the pages that it drew on."""
        self.app.canvas.touched = 0
        if self.screen.press(key) and not self.screen.update(self.app.canvas):
            self.draw()
        return self.app.canvas.touched.bit_count()

    @property
    def texts(self):
        return self.device.screen()


def random_table(rng):
    labels = rng.sample(LABELS, rng.choice((1, 1, 2, 2, 3, 6)))
    sizes = [rng.choice((9, 9, 99, 99, 999, 9999)) for _ in labels]
    ragged, areas = rng.random() < 0.3, []
    for number in range(1, rng.randint(1, 8) + 1):
        counters = [
            counter(label, rng.choice((size, 8, -size // 10)), urgent=rng.random() < 0.1)
            for at, (label, size) in enumerate(zip(labels, sizes, strict=True))
            if not (at and ragged and rng.random() < 0.5)
        ]
        areas.append(area(number, counters, mark=rng.choice(("", "", "", "▶", "▶★", "☠★"))))
    if rng.random() < 0.4:
        shared = [counter(one, rng.choice(sizes)) for one in rng.sample(LABELS, rng.randint(0, 4))]
        shared += [counter("Round", 3, fixed=True)]
        areas = areas * (rng.random() < 0.9) + [area(0, shared, shared=True)]
    return areas


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_table_is_legible_and_a_partial_redraw_says_what_a_whole_one_does(device, language):
    rng, faults = random.Random(language), {}
    device.app.settings["language"] = language
    for _ in range(150):
        device.app.settings["facing"] = rng.random() < 0.3
        names = rng.sample(NAMES[:5] + NAMES[6:], 8) * (rng.random() < 0.7)
        headline = ("text", "Show 3, draw 3") if rng.random() < 0.3 else ""
        shown = Shown(device, random_table(rng), headline, names)
        for key in [rng.choice((LEFT, RIGHT))] * rng.randint(1, 6) + [UP, DOWN, DOWN]:
            shown.press(key)
            for fault in legibility.faults(device.app):
                faults.setdefault(fault, shown.texts)
            if not shown.screen.change and key in (LEFT, RIGHT):
                partial = shown.texts
                shown.draw()
                assert partial == shown.texts
    assert not faults, "\n".join(f"{fault}   IN {texts}" for fault, texts in faults.items())


@pytest.mark.parametrize("players", range(1, 9))
def test_up_and_down_redraw_a_part_and_the_counter_is_named(device, players):
    areas = [area(n + 1, [counter("Life", 25), counter("coins", 20)]) for n in range(players)]
    shown = Shown(device, areas)
    assert "Life" in shown.texts
    assert shown.press(RIGHT) < 8 and "coins" in shown.texts
    assert shown.press(DOWN) < 8 and shown.press(DOWN) <= 4
    assert {"-2", "18"} <= set(shown.texts)


def test_a_counter_close_to_ending_the_game_stays_in_sight(device):
    def counters():
        plain = [counter(f"Token {n}", n) for n in range(1, 6)]
        return [counter("Life", 40), *plain, counter("Poison", 9, urgent=True)]

    for players in (2, 8):
        shown = Shown(device, [area(n + 1, counters()) for n in range(players)])
        assert shown.texts.count("9") == shown.texts.count("40") == players
        assert "»" in shown.texts


def test_columns_that_are_kept_for_an_opponent_are_headed_by_whose_they_are(device):
    def hit(rival):
        made = counter("", 10 + rival)
        made.label = ("of", ("text", "Commander"), ("seat", rival))
        return made

    areas = [area(n, [counter("Life", 40), hit(n % 4 + 1)]) for n in range(1, 5)]
    shown = Shown(device, areas)
    assert shown.texts[:5] == ["Life", "P1", "P2", "P3", "P4"]
    shown.press(RIGHT)
    assert shown.texts[0] == "Commander Player 2"


def test_a_label_that_only_starts_like_an_opponents_gets_a_column_too(device):
    areas = []
    for number, whose in enumerate((("seat", 2), "spare", 7), 1):
        made = counter("", 10 + number)
        made.label = ("of", ("text", "Hits"), whose)
        areas.append(area(number, [counter("Life", 40), made]))
    assert Shown(device, areas).texts.count("40") == 3


def test_shared_counters_get_the_screen_if_the_players_have_none(device):
    shared = area(0, [counter(name, 3) for name in LABELS[:4]], shared=True)
    shown = Shown(device, [area(1, []), area(2, [], mark="▶"), shared])
    assert shown.texts[0] == "▶Player 2" and set(LABELS[:4]) <= set(shown.texts)


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("players", range(1, 9))
def test_the_timers_bar_touches_no_text(device, players, shared):
    device.app.timer.set(60)
    rng = random.Random(players)
    for count, headline, fighters in itertools.product((1, 2, 4), ("", "hero"), (False, True)):
        areas = [
            area(n + 1, [counter(one, 25) for one in rng.sample(LABELS, count)])
            if fighters
            else area(n + 1, [counter(one, 25) for one in LABELS[:count]])
            for n in range(players)
        ]
        shown = Shown(
            device, areas + [area(0, [counter("Pot", 3)], shared=True)] * shared, headline
        )
        bar, above = shown.screen._layout.bar, -(players != 6)  # six rows leave none to spare
        assert not [one for one in device.texts() if above <= bar - one.y < max(8, one.height - 1)]


def test_a_cut_label_keeps_its_number(device):
    font = device.app.canvas.small
    assert [font.cut(f"Commander {n}", 32) for n in (3, 4)] == ["Com. 3", "Com. 4"]


def test_up_and_down_add_the_counters_step_even_when_held(device):
    shown = Shown(device, [area(1, [counter("Life", 8000, step=100)])])
    shown.screen.repeats = 100
    shown.press(DOWN)
    assert {"7900", "-100"} <= set(shown.texts)
