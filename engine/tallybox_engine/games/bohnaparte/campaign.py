"""The course of a game: turns, passes of the deck and the end."""

from ...ask import Refused
from ...ending import confirm_result, rank
from ...moves import unanswered
from ...seats import verdict
from . import realm
from .realm import Prince, ask_prince, held, name, war_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

REVEAL, DRAW = 2, 3
MARKERS = 12


def cards(prince: Prince) -> "tuple[int, int]":
    """How many the prince reveals in phase 2, and draws in phase 5."""
    return REVEAL + len(held(prince, realm.FARM)), DRAW + len(held(prince, realm.VILLAGE))


def this_pass(war: realm.War) -> int:
    return min(war.deck + 1, war.passes)


def next_turn(table: "Table", ask: "Ask") -> None:
    war = war_of(table)
    realm.give_turn(table, war.turn % len(table.all(Prince)) + 1)
    prince = table.get(Prince, war.turn)
    table.note("turn", name(prince.id), this_pass(war), war.passes)
    reminders: list[Phrase] = []
    monasteries = len(held(prince, realm.MONASTERY))
    realm.collect_tithe(table, ask, prince)
    if monasteries and not war.purse:
        reminders += [("turn-up", monasteries), "tithe"]
    if realm.rally(prince):
        reminders.append("rallies")
    if reminders:
        ask.report(("begins", name(prince.id)), reminders, ("ok",))


def whose_turn(table: "Table", ask: "Ask") -> None:
    """A correction, so nothing else happens."""
    war, prince = war_of(table), ask_prince(table, ask, "move.lead")
    if prince.id == war.turn:
        raise Refused()
    realm.give_turn(table, prince.id)
    table.note("begins", name(prince.id))


def deck(table: "Table", ask: "Ask") -> None:
    war = war_of(table)
    passes = war.passes

    def preview(times: int) -> "list[Phrase]":
        return ["last-pass" if times == passes else ("pass-starts", times + 1, passes)]

    times = ask.number("times-out", 0, passes, war.deck + 1, preview)
    if times == war.deck == passes:
        ask.then = "end"  # the players have played on from it once
    elif times == war.deck:
        raise Refused()
    war.deck, war.finished = times, war.finished and times == passes
    table.note(*(("deck-done",) if times == passes else ("pass-starts", times + 1, passes)))


def endings(table: "Table") -> "list[Phrase]":
    """Every reason why the game is over."""
    war = war_of(table)
    why: list[Phrase] = ["deck-done"] if war.deck >= war.passes else []
    for prince in table.all(Prince):
        if not 0 < len(prince.lands) < MARKERS:
            why.append(("holds-lands", name(prince.id), min(MARKERS, len(prince.lands))))
    return why


def end(table: "Table", ask: "Ask") -> None:
    """The most points win, however the game ended. Coins count for nothing, and a tie is shared."""
    rank(table, [prince.points for prince in table.all(Prince)])
    princes = sorted(table.all(Prince), key=lambda prince: (-prince.points, prince.id))
    lines: list[Phrase] = [("would-end", verdict(table))]
    lines += [("scores", name(one.id), one.points) for one in princes]
    why = endings(table)
    confirm_result(ask, (unanswered(table, why) + why + ["move.end"])[0], lines)
