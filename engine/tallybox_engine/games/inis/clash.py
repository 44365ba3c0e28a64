"""A guide through one clash, a move for each step.

Whose turn it is follows from the exposed clans each time, so up and down may change them at will.
"""

from ...ask import Dial, Pick, Refused, flag
from .island import CITADELS, CLANS, Tribe, exposed, in_order, island_of, name, sheltering

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Move
    from ...table import Table
    from ...words import Phrase


def pass_turn(table: "Table", tribe: Tribe) -> None:
    island_of(table).turn = in_order(table, tribe.id)[1].id


def start(table: "Table", ask: "Ask") -> None:
    island = island_of(table)
    instigator = ask.piece("who-instigates", table.all(Tribe), lambda one: name(one.id))
    tribes = in_order(table, instigator.id)
    likely = [2, 2 if len(tribes) == 2 else 0, 0, 0]
    rows = [Dial(name(tribe.id), 0, CLANS, clans) for tribe, clans in zip(tribes, likely)]
    answers = ask.dials("clans-here", rows + [Dial("citadels", 0, CITADELS, 0), flag("festival")])
    for tribe, clans in zip(tribes, answers):
        tribe.exposed = clans
    if not exposed(table):
        raise Refused("no-clans")
    island.first = island.turn = instigator.id
    island.free, island.passed = answers[-2], 0
    table.note("clashed", name(instigator.id))
    if answers[-1] and instigator.exposed:
        ask.report("festival", [("festival-costs", name(instigator.id))], ("ok",))
        instigator.exposed -= 1
        table.note("festival-costs", name(instigator.id))
    offer_citadel(table, ask)


def offer_citadel(table: "Table", ask: "Ask") -> None:
    """Go on with the citadels until they are full or all have declined in a row."""
    island = island_of(table)
    if island.passed < len(sheltering(table)):
        ask.then = "shelter"
    else:
        island.free, island.passed, island.turn = 0, 0, island.first
        note_end(table)


def shelter(table: "Table", ask: "Ask") -> None:
    island, tribes = island_of(table), sheltering(table)
    if not tribes:
        raise Refused("not-allowed")
    tribe = tribes[0]
    lines = [("citadels-free", island.free), ("clans-exposed", tribe.exposed)]
    if ask.report(("asks-shelter", name(tribe.id)), lines, ("hide", "stay")) == "hide":
        tribe.exposed -= 1
        island.free, island.passed = island.free - 1, 0
        table.note("hid", name(tribe.id))
    else:
        island.passed += 1
        table.note("stayed", name(tribe.id))
    pass_turn(table, tribe)
    offer_citadel(table, ask)


def manoeuvre(table: "Table", ask: "Ask") -> None:
    """One grid has each target with each way to pay, so an attack takes one choice."""
    tribes = exposed(table)
    if not tribes:
        raise Refused("not-allowed")
    tribe, targets = tribes[0], tribes[1:]
    attacks = [f"{cost}{target.id}" for target in targets for cost in ("clan", "card")]
    options = attacks + ["withdraw", "tale", "peace", "cards"]

    def label(option: str) -> "Phrase":
        return ("pays-" + option[:-1], name(int(option[-1]))) if option in attacks else option

    title = ("to-move" if targets else "alone", name(tribe.id))
    likely = attacks[-2] if attacks else "peace"  # striking back at whoever went last
    option = ask.choice(title, options, label, likely, columns=2)
    if option == "cards":
        cards = ("iron-mine", "hills") if targets else ()
        option = ask.choice("which-card", cards + ("warlord", "highlands"))
    island_of(table).free = 0  # up and down may have cut the citadel step short
    if option == "peace":
        return peace(table, ask)
    if option in ("warlord", "highlands"):
        return name_next(table, ask, option)
    if option == "withdraw":
        withdraw(table, ask, tribe)
    elif option == "tale":
        tell_tale(table, ask, tribe)
    elif option in attacks:
        attack(table, tribe, table.get(Tribe, int(option[-1])), option[:-1])
    else:
        target = ask.piece("attack-whom", targets, lambda one: name(one.id))
        if option == "iron-mine":
            lines = [("mine-costs", name(target.id))]
            option = ask.report("iron-mine", lines, ("apply", "hills"))
        attack(table, tribe, target, "hills" if option == "hills" else "mine")
    pass_turn(table, tribe)
    return note_end(table)


def attack(table: "Table", attacker: Tribe, target: Tribe, cost: str) -> None:
    """The Iron Mine takes one clan whatever the target holds, so nobody is asked for a hand."""
    if cost in ("clan", "mine"):
        target.exposed -= 1
    table.note("by-" + cost, name(attacker.id), name(target.id))


def withdraw(table: "Table", ask: "Ask", tribe: Tribe) -> None:
    clans = tribe.exposed
    if clans > 1:
        clans = ask.number("how-many-go", 1, clans, clans, lambda _: ["where-to-go"])
    tribe.exposed -= clans
    table.note("withdrew", name(tribe.id), clans)


def tell_tale(table: "Table", ask: "Ask", narrator: Tribe) -> None:
    """Tales remove, add and uncover clans in too many ways to list, so we ask for the result."""
    tribes = table.all(Tribe)
    rows = [Dial(name(tribe.id), 0, CLANS, tribe.exposed) for tribe in tribes]
    for tribe, clans in zip(tribes, ask.dials("after-tale", rows)):
        tribe.exposed = clans
    table.note("told", name(narrator.id))


def name_next(table: "Table", ask: "Ask", card: str) -> None:
    """Both cards name who manoeuvres next, and the order runs on from there."""
    if card == "warlord":
        ids = [tribe.id for tribe in table.all(Tribe)]
        rows: list[Dial] = [Pick("played-by", ids, exposed(table)[-1].id, name)]
        id, adds = ask.dials(card, rows + [flag("adds-clan", True)])
        player = table.get(Tribe, id)
        player.exposed = min(CLANS, player.exposed + adds)
    else:
        id = 0
    chosen = ask.piece("who-is-next", exposed(table), lambda one: name(one.id), id)
    island_of(table).turn = chosen.id
    table.note("named", card, name(chosen.id))


def peace(table: "Table", ask: "Ask") -> None:
    if not exposed(table):
        raise Refused("not-allowed")
    for tribe in table.all(Tribe):
        tribe.exposed = 0
    note_end(table)


def note_end(table: "Table") -> None:
    if not exposed(table):
        table.note("clash-over")


MOVES: "dict[str, Move]" = {"clash": start, "shelter": shelter, "act": manoeuvre, "peace": peace}
