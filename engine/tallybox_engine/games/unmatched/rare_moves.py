"""Everything but setup and combat: exhaustion, returns, corrections and the end."""

from ...ask import Refused
from ...ending import DRAWN, ask_winner
from ...seats import together
from ...table import Seat, Tally
from .fighters import (
    MOST_HEALTH,
    Fighter,
    Side,
    eliminated,
    label,
    last_fall,
    note_defeat,
    second_life,
    side_label,
    standing,
    teams_left,
)
from .turns import acting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Move
    from ...result import Result
    from ...table import Table
    from ...words import Phrase

EXHAUSTION = 2  # to every fighter, for each card that cannot be drawn


def ask_side(table: "Table", ask: "Ask", title: str, sides: "list[Side]") -> Side:
    owners = {fighter.id: fighter.side for fighter in table.all(Fighter)}
    owners.update({tally.id: tally.owner for tally in table.all(Tally)})
    return ask.piece(title, sides, side_label, owners.get(ask.focus) or acting(table))


def exhaust(table: "Table", ask: "Ask") -> None:
    alive = standing(table)
    sides = [side for side in table.all(Side) if any(one.side == side.id for one in alive)]
    side = ask_side(table, ask, "whose-deck", sides)
    fighters = [one for one in alive if one.side == side.id]

    def left(fighter: Fighter, cards: int) -> int:
        return 0 if fighter.group else max(0, fighter.health - EXHAUSTION * cards)

    def preview(cards: int) -> "list[Phrase]":
        first = fighters[0]
        example = ("of", label(table, first), ("from-to", first.health, left(first, cards)))
        return [("each-takes", EXHAUSTION * cards), example]

    cards = ask.number("cards-missing", 1, 20, 1, preview)
    table.note("exhausted", side_label(side), cards, EXHAUSTION * cards)
    for fighter in fighters:
        before, fighter.health = fighter.health, left(fighter, cards)
        table.note("left", label(table, fighter), fighter.health)
        note_defeat(table, fighter, before)


def revive(table: "Table", ask: "Ask") -> None:
    """Healing does nothing for the defeated; only a card that returns them does."""
    out = eliminated(table)
    fallen = [
        one
        for one in table.all(Fighter)
        if (one.health < one.most if one.group else not one.health)
        and (one.hero or one.side not in out)
    ]
    if not fallen:
        raise Refused("nobody-down")
    pointed = any(one.id == ask.focus and not one.health for one in fallen)
    fighter = ask.piece("revive-whom", fallen, lambda one: label(table, one), pointed=pointed)
    name = label(table, fighter)
    if fighter.group:
        back = ask.number(("revive-count", name), 1, fighter.most - fighter.health, 1)
        fighter.health += back
        table.note("returned", name, back, fighter.health)
    else:
        # With the cursor still on it, the likeliest cause is one press of down too many.
        likely = second_life(fighter) or (1 if pointed else fighter.most)
        fighter.most = max(fighter.most, likely)
        fighter.health = ask.number(
            ("revive-with", name), 1, fighter.most, likely, lambda _: ["revive-health"]
        )
        table.note("revived", name, fighter.health)


def limit(table: "Table", ask: "Ask") -> None:
    """The card on the table outranks the roster. An unwounded fighter stays unwounded."""
    fighters = [one for one in standing(table) if not one.group]
    fighter = ask.piece("limit-whose", fighters, lambda one: label(table, one))
    name = label(table, fighter)
    most = ask.number(("limit-of", name), 1, MOST_HEALTH, fighter.most)
    if most == fighter.most:
        raise Refused()
    fighter.health = most if fighter.health == fighter.most else min(most, fighter.health)
    fighter.listed, fighter.most = fighter.listed or fighter.most, most
    table.note("limited", name, most, fighter.health)


def end(table: "Table", ask: "Ask") -> None:
    """The players always confirm: printings differ on when it is over, and some heroes return."""
    sides = table.all(Side)
    left = teams_left(table)

    def wins(team: int) -> "Phrase":
        names = [side_label(side) for side in sides if side.team == team]
        return ("wins" if len(names) == 1 else "win", together(names))

    tie = table.get(Side, acting(table) or sides[0].id).team
    title = "is-it-over" if len(left) == 1 else "who-won"
    teams = sorted({side.team for side in sides})
    winner = ask_winner(ask, title, teams + [DRAWN], wins, left, tie=tie)
    _result(table, winner).put(table)


def _result(table: "Table", winner: int) -> "Result":
    """The others go by how long they lasted, and then by their heroes' health."""
    from ...result import DRAW, HIGHEST_WINS, NOBODY, Result

    seats, out = table.all(Seat), eliminated(table)
    scores, teams, lasted = [0] * len(seats), [0] * len(seats), [0] * len(seats)
    for hero in [one for one in table.all(Fighter) if one.hero]:
        side = table.get(Side, hero.side)
        at = table.get(Seat, side.seat).number - 1
        scores[at] += hero.health
        teams[at], lasted[at] = side.team, side.fell if side.id in out else last_fall(table) + 1
    result = Result(scores, "", HIGHEST_WINS, teams if max(teams) < len(seats) else ())
    if winner == DRAWN:
        return result.place(DRAW, lasted)
    won = [at + 1 for at, team in enumerate(teams) if team == winner]
    return result.place(won or NOBODY, list(zip(lasted, scores)))


MOVES: "dict[str, Move]" = {"exhaust": exhaust, "revive": revive, "limit": limit, "end": end}
