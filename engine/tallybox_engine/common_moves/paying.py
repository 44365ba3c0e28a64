"""Paying: one move between a player and another, the bank or everybody.

Seat 0 is the bank. Whatever leaves one purse enters another, so the players make no money.
"""

from ..ask import Dial, Refused
from ..moves import change

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..ask import Ask
    from ..game import Counter
    from ..table import Table
    from ..words import Phrase

_LARGE = 100  # once a purse holds this much, amounts are quicker to type than to dial


def pay(
    table: "Table",
    ask: "Ask",
    purses: "dict[int, Counter]",
    pointed: int,
    salary: int = 0,
    ruinous: bool = False,
) -> "list[int]":
    """`purses` go by seat. Returns the payers who were short, and so paid all that they had."""
    if not purses:
        raise Refused("nobody-fits")
    player = ask.choice("who-pays", sorted(purses), _party, pointed, known=True)
    others = [number for number in sorted(purses) if number != player]
    ways: list[Any] = others + ["to-bank", "from-bank"]
    ways += ["to-all", "from-all"] * (len(others) > 1) + ["salary"] * bool(salary)
    way = ask.choice(
        ("pays", _party(player)),
        ways,
        lambda way: ("to-seat", _party(way)) if way in others else way,
        columns=2,
    )
    payers = [player]
    payees = others if way in ("to-all", "from-all") else [way if way in others else 0]
    if way in ("from-bank", "from-all", "salary"):
        payers, payees = payees, payers
    parties = ["the-others" if side[1:] else _party(side[0]) for side in (payers, payees)]
    title = ("sentence", ("from-to", parties[0], parties[1]))

    def preview(amount: int) -> "list[Phrase]":
        values, short = _settle(purses, payers, payees, amount)
        alone = [side[0] for side in (payers, payees) if side[0] and not side[1:]]
        lines = short + [("leaves", _party(n), purses[n].value, values[n]) for n in alone]
        return (lines + [("apiece", amount)] * (len(payers + payees) > 2))[:2]

    amount = salary if way == "salary" else _ask_sum(ask, title, purses, preview)
    values, short = _settle(purses, payers, payees, amount)
    options = ("cancel", "bankrupt" if ruinous else "pay-all")
    if short and ask.report(title, short, options) == "cancel":
        raise Refused()
    table.note("paid", title, abs(values[player] - purses[player].value))
    for number in payers + payees:
        if number and values[number] != purses[number].value:
            change(table, purses[number], values[number])
    if not (table.changes or (short and ruinous)):
        raise Refused("no-change")
    return [seat[1] for _, seat, _ in short]


def _party(number: int) -> "Phrase":
    return ("seat", number) if number else "bank"


def _ask_sum(
    ask: "Ask",
    title: "Phrase",
    purses: "dict[int, Counter]",
    preview: "Callable[[int], list[Phrase]]",
) -> int:
    purse = purses[min(purses)]
    dial = Dial("", 0, purse.high, 0)
    dial.step = purse.step
    dial.typed = purse.step == 1 and max([one.value for one in purses.values()]) >= _LARGE
    amount: int = ask.dials(title, [dial], preview)[0]
    return amount


def _settle(
    purses: "dict[int, Counter]", payers: "list[int]", payees: "list[int]", amount: int
) -> "tuple[dict[int, int], list[Any]]":
    """What each seat would hold, and a phrase for each payer who is short."""
    values = {number: purses[number].value if number else 0 for number in payers + payees}
    short, owed = [], amount * len(payees)
    for payer in payers:
        has = max(0, values[payer] - purses[payer].low) if payer else owed
        if has < owed:
            short.append(("short-by", _party(payer), owed - has))
        for at, payee in enumerate(payees):
            room = purses[payee].high - values[payee] if payee else owed
            paid = min(amount, has // (len(payees) - at), room)
            has -= paid
            values[payer] -= paid
            values[payee] += paid
    return values, short
