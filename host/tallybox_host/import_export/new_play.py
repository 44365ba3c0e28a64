"""Makes a play for the archive from what somebody typed, in `tallybox add` or a spreadsheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cache

from tallybox_engine.result import COOPERATIVE, DRAW, EVERYBODY, NOBODY, Result

from ..archive import Archive, Entry
from ..archive.added_play import AddedPlay
from ..own_games import presets
from ..problem import Problem, about
from ..terminal import plain
from ..typed.results import MOST_PLAYERS, Scores, Winners
from ..words.titles import built_in, title_key


class Habits:
    """How each title was last scored, and whether it was last played together."""

    def __init__(self, archive: Archive, entries: Iterable[Entry]) -> None:
        self._merged = archive.merges().titles
        self._orders: dict[str, int] = {}
        self._together: dict[str, bool] = {}
        for entry in entries:
            if entry.title and entry.state == "finished" and not entry.hidden:
                if entry.order:
                    self._orders[title_key(entry.title)] = entry.order
                if len(entry.players) > 1:
                    self._together[title_key(entry.title)] = entry.cooperative

    def apply(self, play: AddedPlay) -> AddedPlay:
        """The play, with what it does not say itself taken from its title's earlier ones."""
        title = title_key(self._merged.get(title_key(play.title), play.title))
        result = copy(play.result)
        if not result.order and title in self._orders and play.named is not None:
            result.order = self._orders[title]
            result.place(play.named)
        all_won = len(result.winners) == len(play.names) > 1
        if all_won and not play.kind_said and self._together.get(title, title in _cooperative()):
            result.kind = COOPERATIVE
        return replace(play, result=result)


@cache
def _cooperative() -> set[str]:
    """The titles of the presets that are."""
    games = [presets.in_language(name, "en") for name in presets.names()]
    return {game["title"].casefold() for game in games if game.get("cooperative")}


class Spellings:
    """Titles and names keep the letter case in which the archive first met them."""

    def __init__(self, archive: Archive, entries: list[Entry]) -> None:
        self._titles = _by_folding(entry.title for entry in entries)
        names = [player.name for entry in entries for player in entry.players]
        self._names = _by_folding([*names, *archive.merges().people])

    def apply(self, play: AddedPlay) -> AddedPlay:
        play.title = self._titles.setdefault(play.title.casefold(), play.title)
        play.names = [self._names.setdefault(name.casefold(), name) for name in play.names]
        return play


def new_play(
    title: str,
    names: Sequence[str],
    scores: Scores,
    winners: Winners = (),
    order: int = 0,
    *,
    ranks: Sequence[int] = (),
    teams: Sequence[str] = (),
    kind: str = "",
    guests: Sequence[int] = (),
) -> AddedPlay:
    """The `ranks` say who won, or else the `winners`, or else the scores, or else nothing does."""
    with about("title"):
        if not title:
            raise Problem("The game has no title. Give one.")
    with about("players"):
        check_names([name for seat, name in enumerate(names, 1) if seat not in guests])
        if len(names) > MOST_PLAYERS:
            raise Problem(f"There are {len(names)} players. Give 1 to {MOST_PLAYERS}.")
    result = Result(list(scores), order=order, teams=numbered_teams(teams))
    undecided = not (any(ranks) or winners or any(score is not None for score in scores))
    if any(ranks):
        result.ranks, result.draw = list(ranks), winners == DRAW
    elif not undecided:
        result.place(winners)
    # A game with rules of its own can end with no winner, and be no cooperation.
    said = winners == EVERYBODY or (winners == NOBODY and not built_in(title))
    if kind or said:
        result.kind = Result(scores, kind=kind or COOPERATIVE).kind
    play = AddedPlay(title, list(names), result, undecided, list(guests))
    play.named, play.kind_said = None if any(ranks) or undecided else winners, bool(kind)
    return play


def check_names(names: Sequence[str]) -> None:
    folded = Counter(name.casefold() for name in names)
    for name in filter(None, names):
        if folded[name.casefold()] > 1:
            raise Problem(f"{plain(name)} plays twice. Give each player a name of their own.")


def numbered_teams(labels: Sequence[str]) -> list[int]:
    """Each team goes by its first seat. A seat with no label is on its own."""
    folded = [label.casefold() for label in labels]
    return [folded.index(label) + 1 if label else at for at, label in enumerate(folded, 1)]


def _by_folding(texts: Iterable[str]) -> dict[str, str]:
    return {text.casefold(): text for text in reversed(list(texts))}
