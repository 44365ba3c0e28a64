"""Makes a play of the cells that were written for it."""

from dataclasses import dataclass

from tallybox_engine.result import COMPETITIVE, COOPERATIVE, HIGHEST_WINS, LOWEST_WINS

from ...archive.added_play import AddedPlay
from ...typed.results import LONGEST_NOTE, Winners, read_name, read_text
from ..new_play import new_play
from .cells import LOW, TOGETHER, YES, is_yes, mark
from .chairs import Chair, chairs_of
from .winners import winners_of
from .written import Written


@dataclass
class Draft:
    written: Written
    chairs: list[Chair]
    winners: Winners

    @property
    def shown_order(self) -> int:
        """Which score wins, if the play says who won and that was the highest or the lowest."""
        chairs, seats = self.chairs, [] if isinstance(self.winners, str) else self.winners
        won = [at in seats or chair.rank == 1 for at, chair in enumerate(chairs, 1)]
        scores = [chair.score for chair in chairs if chair.score is not None]
        if len(scores) == len(chairs) and any(won) and not all(won):
            for order, best in ((HIGHEST_WINS, max(scores)), (LOWEST_WINS, min(scores))):
                if won == [score == best for score in scores]:
                    return order
        return 0

    @property
    def goes_by_score(self) -> bool:
        said = self.winners or any(chair.rank for chair in self.chairs) or self.written["lowest"]
        return not said and len({chair.score for chair in self.chairs}) > 1


def draft_of(written: Written, decimal: str, places: bool) -> Draft:
    chairs = chairs_of(written, decimal, places)
    return Draft(written, chairs, winners_of(written, chairs))


def play_of(draft: Draft, order: int) -> AddedPlay:
    written, chairs, winners = draft.written, draft.chairs, draft.winners
    if written["lowest"]:
        highest = 0 if written["state"] else HIGHEST_WINS  # our export says no where nobody said
        lowest = is_yes(written["lowest"], "whether the lowest wins", LOW)
        order = LOWEST_WINS if lowest else highest
    kind = COMPETITIVE if len({chair.rank for chair in chairs}) > 1 else ""  # even with no winner
    if written["cooperative"]:
        together = is_yes(written["cooperative"], "whether it was cooperative", TOGETHER)
        kind = COOPERATIVE if together else COMPETITIVE
    play = new_play(
        read_name(written["title"], "The title"),
        [chair.name for chair in chairs],
        [chair.score for chair in chairs],
        winners,
        order,
        ranks=[chair.rank for chair in chairs],
        teams=[chair.team for chair in chairs],
        kind=kind,
        guests=[at for at, chair in enumerate(chairs, 1) if chair.guest],
    )
    if mark(written["undecided"]) in YES:
        play.undecided, play.result.ranks = True, [0] * len(chairs)
    play.roles = [chair.role for chair in chairs]
    play.ignored = mark(written["ignored"]) in YES
    play.estimated = written.estimated or mark(written["estimated"]) in YES
    play.place = read_text("The place", written["place"])
    play.note = read_text("The note", written["note"], LONGEST_NOTE)
    return play
