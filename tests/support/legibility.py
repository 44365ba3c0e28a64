"""What must hold of every screen, for a player to know who and what each number is."""

import itertools
import re
from unittest import mock

from tallybox_device.display.canvas import WIDTH
from tallybox_device.screens.menus.menu import Menu
from tallybox_device.screens.reader import Reader
from tallybox_host.sim.device import ARROWS, Text

MARKS = "▶★☠○●"


def faults(app):
    """Of the screen that the app has drawn last."""
    canvas, screen = app.canvas, app.screen
    texts = [Text(*one) for one in app.board.recorder.texts()]
    if canvas.words.missing:
        yield f"no word: {canvas.words.missing}"
    yield from _misplaced(canvas, texts)
    if screen.name == "table":
        if not _banner(canvas):
            yield from _table(canvas, screen, texts)
        return
    if not _banner(canvas):  # which the history repeats in full
        yield from _cut(canvas, screen, texts)
    if isinstance(screen, Menu):
        yield from _menu(canvas, screen, texts)
    elif isinstance(screen, Reader):
        said = [one.text for one in texts]
        below = len(screen._lines) > screen._top + screen._rows
        if ("▲" in said, "▼" in said) != (screen._top > 0, below):
            yield "a text scrolls with no mark"


def _lit(canvas, x, y):
    return canvas.pixels[y // 8 * WIDTH + x] >> y % 8 & 1


def _banner(canvas):
    return all(_lit(canvas, x, 0) for x in range(1, WIDTH - 1)) and _lit(canvas, 0, 2)


def _misplaced(canvas, texts):
    for one in texts:
        if not (0 <= one.x <= WIDTH - one.width and 0 <= one.y <= 66 - one.height):
            yield f"off the panel: {one.text}"
    for left, right in itertools.combinations(sorted(texts), 2):
        top = max(left.y, right.y)
        bottom = min(one.y + one.height - (one.height == 9) for one in (left, right))
        gap = right.x - left.x - left.width
        if top >= bottom:
            continue
        if gap < 0:
            yield f"overlap: {left.text} / {right.text}"
        elif left.text[-1].isdigit() and right.text[0].isdigit():
            signed = left.text[0] in "+-" and left.height < right.height  # a change beside a value
            ruled = any(
                all(_lit(canvas, x, y) for y in range(top + 2, min(bottom - 2, 64)))
                for x in range(right.x - gap, right.x)
            )
            wanted = 3 if signed else 4 if ruled else max(5, min(left.height, right.height) // 2)
            if gap < wanted:
                yield f"run together: {left.text} / {right.text}"


def _menu(canvas, menu, texts):
    room = (WIDTH - 2) // menu._columns - (4 if menu._columns == 1 else 2)
    if menu.count <= 40 and menu.title != "menu.history":  # where a move can come twice
        labels = [canvas.label(menu.label(at), room)[3] for at in range(menu.count)]
        for label in {one for one in labels if labels.count(one) > 1}:
            yield f"alike in a list: {label}"
    if menu.count > 4 * menu._columns and not (
        any(_lit(canvas, WIDTH - 1, y) for y in range(16, 64))
        or any(one.text in ARROWS for one in texts)
    ):
        yield "a list scrolls with no mark"


def stands_for(text, wholes):
    """Whether it is one of these, or one's start and end around the sign of a cut."""
    text = re.sub(r" \(\d+\)$", "", text) if text not in wholes else text
    if text in wholes:
        return True
    cut = re.fullmatch(r"(.+?)[.…](.*)", text)
    return bool(cut) and any(one.startswith(cut[1]) and one.endswith(cut[2]) for one in wholes)


def _table(canvas, screen, texts):
    say, selected, cells = canvas.words.say, screen.selected, screen._layout.cells
    seen = {cell.counter: cell for cell in cells}
    said = [one.text for one in texts]
    bare = [text.lstrip(MARKS) for text in said]
    players = [area for area in screen.areas if not area.shared]
    if players != screen.areas and not any(area.counters for area in players):
        players = []  # the shared counters have the screen to themselves

    def forms(phrase):
        return [say(phrase), say(phrase, True)]

    def tells(text, phrase, others):
        """It is that one's, and nobody else's."""
        return text in forms(phrase) or (
            stands_for(text, forms(phrase))
            and (
                text.endswith(")")
                or not any(stands_for(text, forms(one)) for one in others if one != phrase)
            )
        )

    titles, cards = [area.title for area in players], any(area.card for area in players)
    for area in players:
        if cards and area.counters[0] not in seen:  # on another page
            continue
        number = []
        if area.title[0] == "seat":
            number = forms(("seat-no", area.title[1])) + [str(area.title[1])] * bool(area.mark)
        lent = selected in area.counters and selected.main and len(area.counters) > 1
        lent &= area.title[0] != "seat"
        if not (lent or any(tells(one, area.title, titles) or one in number for one in bare)):
            yield f"nobody can tell who is {say(area.title)}"
        if not any(one.startswith(area.mark) for one in said):
            yield f"no mark {area.mark}"
    for one, other in itertools.combinations(titles, 2):
        if set(forms(one)) & set(forms(other)):
            yield f"alike: {say(one)} / {say(other)}"

    for area in screen.areas:
        labels = [one.label for one in area.counters]
        if selected in area.counters:
            pending = screen.change and any(f"{screen.change:+d}" == one for one in said)
            if selected not in seen:
                yield "the cursor is out of sight"
            elif not (
                pending
                or (
                    cards
                    and (
                        selected.states
                        or any(stands_for(one, forms(selected.name)) for one in said)
                    )
                )
                or selected.label in (area.title, area.title[1])
                or any(tells(one, selected.label, labels) for one in said + bare)
            ):
                yield f"not named: {say(selected.label)}"
        hidden = [one for one in area.counters if one not in seen]
        if hidden and not {"»", "!"} & set(said):
            yield f"hidden with no mark: {say(hidden[0].label)}"
        if cards and any(one.urgent for one in hidden):
            if "!" not in said:
                yield f"urgent with no mark, of {say(area.title)}"
        elif any(one.urgent for one in hidden):
            # In rows, a counter is in sight if anybody's of that name has to be.
            needed = [one.label for one in seen if one.urgent or one.main or one is selected]
            if "!" not in said or any(
                one.label not in needed for one in area.counters if one in seen
            ):
                yield f"hidden although urgent, of {say(area.title)}"

    lowest = max(
        (_top(seen[one]) for area in players for one in area.counters if one in seen), default=0
    )
    for counter, cell in seen.items():
        x, y, width, height = cell.box
        if any(counter in area.counters for area in screen.areas if area.shared) and y <= lowest:
            yield f"shared, but among the players: {say(counter.label)}"
        if cell.turn:
            x, y = cell.turn - x - width, 64 - y - height
        inside = [
            one.text for one in texts if x <= one.x < x + width and y - 2 <= one.y < y + height - 3
        ]
        if not (counter.words or counter.down or str(counter.value) in inside):
            yield f"not whole: {counter.value} of {say(counter.label)}"


def _top(cell):
    return 0 if cell.turn else cell.box[1] + cell.box[3] - 1


def _cut(canvas, screen, texts):
    """Only a list of people, or a line with a user's words in it, may be cut. No name may be."""
    names = [name for name in canvas.words.short_names if name]
    for one in texts:
        if not one.whole:
            phrase, whole = _origin(canvas, screen, one.text)
            if str(phrase).count("'seat") > 2 or str(phrase).count("'text'") > 2:
                continue
            if not (any(name in whole for name in names) or "'text'" in str(phrase)):
                yield f"cut: {whole}"
            elif any(name in whole and name not in one.text for name in names):
                yield f"a name is cut off: {whole}"


def _origin(canvas, screen, text):
    """The phrase that was cut to this text, and its short form."""
    with mock.patch.object(canvas, "label", wraps=canvas.label) as label:
        canvas.clear()
        screen.draw(canvas)
    for call in label.call_args_list:
        if canvas.label(*call.args)[3:] == (text, False):
            phrase = call.args[0]
            read_from_a_log = "[" in str(phrase)
            return ("text", text) if read_from_a_log else phrase, canvas.words.say(phrase, True)
    raise AssertionError(f"a second drawing does not cut {text}")
