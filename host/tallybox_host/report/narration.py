"""Puts a game of the archive into words, in either language."""

from __future__ import annotations

from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tallybox_engine import moves
from tallybox_engine.seats import together
from tallybox_engine.words import Words

from ..terminal import plain
from ..words.titles import title_of
from ..words.wordbook import entries, words_for

if TYPE_CHECKING:
    from tallybox_engine.words import Phrase

    from ..archive import Entry, Participant
    from ..archive.playback import LoggedMove, Playback


@cache
def word(language: str, key: str, *values: str | int) -> str:
    """One of the PC tool's own words, from words/."""
    texts = [value if isinstance(value, int) else ("text", value) for value in values]
    templates = entries(Path(__file__).parent / "words", language)
    return Words(lambda key: templates.get(key, "")).say((key, *texts))


@cache
def game_word(game: str, language: str, key: str) -> str:
    """A word of the game's, or "" if it has none."""
    words = words_for(game, language)
    said = _say(words, key)
    return "" if words.missing else said


@cache
def role(game: str, language: str, keys: str) -> str:
    if keys.startswith("text:"):
        return keys.removeprefix("text:")
    return _say(words_for(game, language), together(keys.split())) if keys else ""


def clock(seconds: int) -> str:
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def length_in_words(language: str, seconds: int) -> str:
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    return word(language, "hours", hours, minutes) if hours else word(language, "minutes", minutes)


def day_in_words(language: str, day: date, weekday: bool = False) -> str:
    text = f"{day.day} {word(language, 'months').split()[day.month - 1]} {day.year}"
    return f"{word(language, 'weekdays').split()[day.weekday()]}, {text}" if weekday else text


class Narrator:
    def __init__(self, entry: Entry, language: str = "en") -> None:
        self.entry, self.language = entry, language
        self.title = title_of(entry.game, entry.title, language)
        self._words: Words | None = None

    def say(self, phrase: Phrase, short: bool = False) -> str:
        if not self._words:
            names = [player.name for player in self.entry.players]
            self._words = words_for(self.entry.game, self.language, names)
        return _say(self._words, phrase, short)

    def role(self, player: Participant) -> str:
        return role(self.entry.game, self.language, player.role)

    def name(self, player: Participant) -> str:
        """Their name, or else whom they play, or else their seat."""
        if player.name or player.guest:
            return player.name or player.guest
        if not player.role:
            return _seat(self.language, player.seat)
        twins = sum(other.role == player.role for other in self.entry.players) > 1
        return f"{self.role(player)} ({player.seat})" if twins else self.role(player)

    def label(self, player: Participant) -> str:
        both = (player.name or player.guest) and player.role
        return f"{self.name(player)} ({self.role(player)})" if both else self.name(player)

    def players(self) -> str:
        return ", ".join(map(self.label, self.entry.players))

    def date(self) -> str:
        entry = self.entry
        text = entry.date.isoformat(" ", "minutes")
        return text if entry.timed else "~" * entry.estimated + text[:10]

    def circumstances(self) -> str:
        """When, where and how long."""
        entry, language = self.entry, self.language
        when = word(language, "estimated", self.date()[1:]) if entry.estimated else self.date()
        length = clock(entry.seconds) if entry.seconds else ""
        if entry.moves and length:
            length = word(language, "length", entry.moves, length)
        return ", ".join(filter(None, [when, entry.place, length]))

    def result(self) -> str:
        if self.entry.state != "finished":
            return word(self.language, self.entry.state)
        winners = [self.name(player) for player in self.entry.winners]
        if self.entry.undecided:
            return word(self.language, "no-result")
        if self.entry.draw:
            return word(self.language, "drawn")
        if self.entry.cooperative and len(winners) in (0, len(self.entry.players)):
            return word(self.language, "all-win" if winners else "all-lose")
        if not winners:
            return word(self.language, "no-winner")
        return word(self.language, "wins" if len(winners) == 1 else "win", ", ".join(winners))

    def correction(self) -> str:
        """What a reader must know if the result and the moves may disagree."""
        if self.entry.played_on:
            return word(self.language, "played-on")
        told = self.entry.corrected and not self.entry.added
        return word(self.language, "was-corrected") if told else ""

    def headline(self) -> str:
        parts = [self.players(), self.result()]
        parts += [word(self.language, "set-aside")] * self.entry.played_on
        return plain(f"{self.entry.short_id} {self.title}: " + "; ".join(filter(None, parts)))

    def in_full(self) -> str:
        """The headline, with all else that `add` and `edit` can set."""
        entry = self.entry
        scores = ["?" if one.score is None else str(one.score) for one in entry.players]
        marks = " (hidden)" * entry.hidden + " (not counted)" * entry.ignored
        parts = [self.headline() + marks, " : ".join(scores) * entry.scored]
        return plain("; ".join(filter(None, [*parts, self.circumstances(), entry.note])))

    def unit(self) -> str:
        """What the scores count, as a heading."""
        game = "" if self.entry.added else self.entry.game
        said = _unit(game, self.language, *self.entry.unit)
        return said[:1].upper() + said[1:]

    def damage(self) -> str:
        if self.entry.newer:
            return word(self.language, "newer")
        if self.entry.state == "unreadable":
            return word(self.language, "all-lost")
        return word(self.language, "lost", self.entry.lost) if self.entry.lost else ""

    def move(self, move: LoggedMove, secret: bool = False) -> str:
        return "; ".join(self.notes(move, secret))

    def notes(self, move: LoggedMove, secret: bool) -> list[str]:
        """In a secret game, only what the device's banner showed to everybody."""
        if secret:  # without a game's words, a note would be told as its raw values
            known = move.notes and game_word(self.entry.game, "en", "game." + self.entry.game)
            return [self.say(move.notes[0], short=True) if known else move.name]
        return [self.say(note) for note in move.notes] or [move.name]

    def last_screen(self, playback: Playback) -> list[tuple[str, str]]:
        """The table screen as the log leaves it: each area's title and its counters."""
        try:
            areas = moves.areas_of(playback.rules, playback.table) if playback.rules else []
            return [
                (self.say(area.title), ", ".join(map(self._counter, area.counters)))
                for area in areas
            ]
        except Exception:  # a damaged log may lack a piece that the game counts on
            return []

    def _counter(self, counter: Any) -> str:
        value = counter.words[counter.value] if counter.words else counter.value
        return f"{self.say(counter.label)} {self.say(value)}".strip()


@cache
def _unit(game: str, language: str, *phrase: str) -> str:
    return _say(words_for(game, language), phrase)


@cache
def _seat(language: str, number: int) -> str:
    return words_for("", language).say(("seat", number))


def _say(words: Words, phrase: Phrase, short: bool = False) -> str:
    try:
        return words.say(phrase, short).encode(errors="replace").decode()
    except Exception:  # a log may hold any JSON where a phrase belongs
        return "?" if short else ascii(phrase)[:200]
