"""The course of a game: setup, claims, assemblies, the crows, corrections and the end."""

from ...ask import Dial, Pick, Refused
from ...ending import DRAWN, ask_winner, confirm_result
from ...moves import PLAY_ON
from ...table import Seat
from . import victory
from .island import Island, Tribe, direction, in_order, island_of, name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...ask import Ask
    from ...game import Move
    from ...table import Table
    from ...words import Phrase

NOBODY = AT_RANDOM = 0
LAST_ROUND = 99


def setup(table: "Table", ask: "Ask") -> None:
    count = ask.choice("players", (2, 3, 4), likely=4, keep="players")
    # Added first, so that a tribe's id is the number of the seat.
    ids = [table.add(Tribe).id for _ in range(count)]
    for id in ids:
        table.add(Seat, number=id)
    island = table.add(Island)
    island.lenient = ask.choice("wipe-costs", ("all-deeds", "one-deed"), keep="wipe") == "one-deed"
    brenn = ask.choice("who-is-brenn", [AT_RANDOM] + ids, lambda id: name(id) if id else "by-lot")
    island.brenn = brenn or ask.roll(count)
    if count > 2:
        island.counter = ask_crows(ask, "crows-title", ["crows-place"])


def claim(table: "Table", ask: "Ask") -> None:
    """It is a move even without the token, so that the counts are there the next time."""
    tribe = ask.piece("who-claims", table.all(Tribe), lambda one: name(one.id))
    victory.ask_counts(ask, tribe)
    who, reached = name(tribe.id), victory.outlook(victory.counts_of(tribe), tribe.deeds)
    if victory.conditions(victory.counts_of(tribe), tribe.deeds) and not tribe.claims:
        options = ("take-token", "not-yet")
        if ask.report(("may-claim", who), [reached[0], "uses-turn"], options) == "take-token":
            tribe.claims = 1
            table.note("claimed", who)
            return
    table.note("checked", who, "one-token" if tribe.claims else reached[0])
    table.notes.append(reached[1])


def hold(table: "Table", ask: "Ask") -> None:
    """First the Brenn, who breaks a tie in the victory check that follows."""
    island, tribes = island_of(table), table.all(Tribe)
    chieftain = ask.choice(
        "who-leads",
        [tribe.id for tribe in tribes] + [NOBODY],
        lambda id: name(id) if id else "no-chieftain",
        island.brenn,
    )
    island.brenn = chieftain or island.brenn
    pretenders = [tribe for tribe in in_order(table, island.brenn) if tribe.claims]
    for tribe in pretenders:
        victory.ask_counts(ask, tribe)
    island.king, lines = victory.elect(table)
    if island.king:
        table.note("elected", name(island.king))
        ask.then = "end"
    else:
        if pretenders:
            ask.report("no-winner", lines, ("return-tokens",))
        open_round(table, ask)
    table.notes += lines


def open_round(table: "Table", ask: "Ask") -> None:
    """The rest of an assembly that has not ended the game."""
    island, tribes = island_of(table), table.all(Tribe)
    for tribe in tribes:
        tribe.claims = 0
    island.king, island.round = NOBODY, min(LAST_ROUND, island.round + 1)
    table.note("assembled", island.round, name(island.brenn))
    island.untossed = len(tribes) > 2  # two have the same order either way
    ask.then = "toss" if island.untossed else "deal"


def end(table: "Table", ask: "Ask") -> None:
    """Those who play on after an election get the rest of their assembly."""
    from ...result import DRAW, HIGHEST_WINS, Result

    tribes = table.all(Tribe)
    try:
        king = ask_king(table, ask)
    except Refused as refusal:
        if refusal.args or not island_of(table).king:
            raise
        table.note(PLAY_ON)
        open_round(table, ask)
        return
    result = Result([victory.met(tribe) for tribe in tribes], "", HIGHEST_WINS)
    if king == DRAWN:
        result.place(DRAW)
    elif king:
        result.place((), [(one.id == king, victory.met(one), one.claims) for one in tribes])
    result.put(table)


def ask_king(table: "Table", ask: "Ask") -> int:
    """Confirm the assembly's choice, or name the winner of a game played without the assembly."""
    tribes = table.all(Tribe)
    king, lines = victory.elect(table)
    if king and king == island_of(table).king:
        confirm_result(ask, ("elected", name(king)), lines)
        return king
    ids = [tribe.id for tribe in tribes]
    claiming = [one.id for one in tribes if one.claims]
    return ask_winner(ask, "who-won", ids + [DRAWN], name, claiming or ids)


def ask_crows(ask: "Ask", title: "Phrase", lines: "Sequence[Phrase]") -> bool:
    """True for counterclockwise, by the device's toss or the players' own."""
    side = ask.report(title, lines, ("toss", "with-clock", "against-clock"))
    return ask.roll(2) == 2 if side == "toss" else side == "against-clock"


def toss(table: "Table", ask: "Ask") -> None:
    island = island_of(table)
    title = ("brenn-is", name(island.brenn))
    island.counter = ask_crows(ask, title, ["take-advantages", "crows-next"])
    island.untossed = False
    table.note("flown", direction(island))
    ask.then = "deal"


def deal(table: "Table", ask: "Ask") -> None:
    """Only a reminder. It stays up through the draft, so all before it is already on flash."""
    island = island_of(table)
    stage, opens = ("round-no", island.round), ("brenn-opens", name(island.brenn))
    if len(table.all(Tribe)) > 2:
        ask.report(("with-crows", stage, direction(island)), ["deal-four", opens], ("noted",))
    else:
        ask.report(stage, ["take-advantages", "deal-six", opens], ("noted",))
    raise Refused()


def crows(table: "Table", ask: "Ask") -> None:
    island = island_of(table)
    how = ask.report(("flown", direction(island)), ["morrigan-turns"], ("turn-over", "toss"))
    island.counter = ask.roll(2) == 2 if how == "toss" else not island.counter
    island.untossed = False
    table.note("flown", direction(island))


def wipe_out(table: "Table", ask: "Ask") -> None:
    tribe = ask.piece("who-is-wiped", table.all(Tribe), lambda one: name(one.id))
    lost = min(1, tribe.deeds) if island_of(table).lenient else tribe.deeds
    lines: list[Phrase] = [("deeds-lost", tribe.deeds, tribe.deeds - lost)] if lost else []
    ask.report(("wiped-title", name(tribe.id)), lines + ["place-two"])
    tribe.deeds -= lost
    table.note("wiped", name(tribe.id), lost)


def correct(table: "Table", ask: "Ask") -> None:
    island = island_of(table)
    island.brenn, island.round = ask.dials(
        "move.correct",
        [
            Pick("brenn", [tribe.id for tribe in table.all(Tribe)], island.brenn, name),
            Dial("round-label", 0, LAST_ROUND, island.round),
        ],
    )
    if not table.changes:
        raise Refused()
    table.note("corrected", island.round, name(island.brenn))


MOVES: "dict[str, Move]" = {
    "setup": setup,
    "assembly": hold,
    "toss": toss,
    "deal": deal,
    "claim": claim,
    "wipe": wipe_out,
    "crows": crows,
    "correct": correct,
    "end": end,
}
