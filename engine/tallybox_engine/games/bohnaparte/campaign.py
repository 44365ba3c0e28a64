"""The course of a game: its setup, turns, passes of the deck and the end."""

from ...ask import Pick, Refused, flag
from ...ending import confirm_result, rank
from ...moves import unanswered
from ...seats import verdict
from ...table import Seat
from . import realm
from .realm import Prince, War, ask_prince, endings, held, name, this_pass, war_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Move
    from ...table import Table
    from ...words import Phrase


def setup(table: "Table", ask: "Ask") -> None:
    last = ask.last.get("options", (4, "standard", 4, 0, True))
    options = ask.kept["options"] = ask.dials(
        "game.bohnaparte",
        [
            Pick("princes", (3, 4, 5, 6), last[0]),
            Pick("variant", ("standard", "cavalry", "mixed"), last[1]),
            Pick("passes", (3, 4, 5), last[2]),
            Pick("camp-points", (0, 1, 2, 3), last[3]),
            flag("count-coins", last[4]),
        ],
    )
    count, variant, passes, camp, purse = options
    # Added first, so that a prince's id is the number of the seat.
    princes = [table.add(Prince) for _ in range(count)]
    war = table.add(War, passes=passes, camp=camp, purse=purse)
    war.forts, war.horses = variant != "cavalry", variant != "standard"
    for prince in princes:
        table.add(Seat, number=prince.id)
        realm.gain(war, prince, realm.CAMP)
    war.turn = ask.choice("who-starts", [prince.id for prince in princes], name)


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


def end(table: "Table", ask: "Ask") -> None:
    """The most points win, however the game ended. Coins count for nothing, and a tie is shared."""
    rank(table, [prince.points for prince in table.all(Prince)])
    princes = sorted(table.all(Prince), key=lambda prince: (-prince.points, prince.id))
    lines: list[Phrase] = [("would-end", verdict(table))]
    lines += [("scores", name(one.id), one.points) for one in princes]
    why = endings(table)
    confirm_result(ask, (unanswered(table, why) + why + ["move.end"])[0], lines)


MOVES: "dict[str, Move]" = {
    "setup": setup,
    "turn": next_turn,
    "deck": deck,
    "lead": whose_turn,
    "end": end,
}
