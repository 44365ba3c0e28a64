"""What a prince holds: coins from harvests, what they buy, and corrections to the lands."""

from ...ask import Dial, Pick, Refused, flag
from ...game import Resolver
from . import realm
from .realm import (
    BEANS,
    MOST,
    NAMES,
    USED,
    Prince,
    ask_prince,
    distinct,
    fortified,
    held,
    label,
    name,
    war_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Move
    from ...table import Table
    from ...words import Phrase

# The smallest field that pays 1, 2, 3 and 4 coins, or 0 where none pays that.
FIELDS = {
    6: (0, 2, 3, 0),
    8: (2, 3, 4, 5),
    10: (2, 4, 5, 6),
    12: (2, 4, 6, 7),
    14: (3, 5, 6, 7),
    16: (3, 5, 7, 8),
    18: (3, 6, 8, 9),
    20: (4, 6, 8, 10),
}
DEPOT, FORTRESS, MERCHANT = 3, 2, 3
FORTRESSES = 3  # in the box
ADD = "add"  # a row beside a prince's lands


def price(bean: int, cards: int) -> int:
    return max([0] + [at + 1 for at, least in enumerate(FIELDS[bean]) if 0 < least <= cards])


def bean_name(bean: int) -> str:
    return f"bean{bean}"


def harvest(table: "Table", ask: "Ask") -> None:
    """Fields of one price are one row, so the list is also the bean's table."""
    purse = war_of(table).purse
    prince = ask_prince(table, ask, "who-harvests") if purse else None
    bean = ask.choice("which-bean", BEANS, likely=realm.MIDDLE, columns=3)
    steps = [least for least in FIELDS[bean] if least]

    def row(cards: int) -> "Phrase":
        if cards < steps[0]:
            return "fewer"
        most = min([step - 1 for step in steps if step > cards] + [MOST])
        size = ("or-more", cards) if most == MOST else ("range", cards, most)
        return ("pays", cards if most == cards else size, price(bean, cards))

    cards = ask.choice(("field-of", bean_name(bean)), steps + [1], row, steps[1])
    earned = price(bean, cards)
    if not earned:
        ask.report(bean_name(bean), ["no-coins"], ("noted",))
    if not (prince and earned):
        raise Refused()
    prince.coins = min(MOST, prince.coins + earned)
    table.note("sold", name(prince.id), bean, earned)


def buy_depot(table: "Table", ask: "Ask") -> None:
    prince = ask_prince(table, ask, "who-buys")
    if prince.depot:
        raise Refused("one-each")
    realm.pay(war_of(table), ask, prince, DEPOT)
    lines = [("costs", name(prince.id), DEPOT), ("depot-holds", len(table.all(Prince)))]
    ask.report("depot", lines, ("buy",))
    prince.depot = True
    table.note("bought", name(prince.id), "depot")


def buy_merchant(table: "Table", ask: "Ask") -> None:
    prince = ask_prince(table, ask, "who-buys")
    if prince.merchant:
        raise Refused("one-each")
    if not held(prince, realm.FOREST):
        ask.anyway(("lacks", name(prince.id), "forest"))
    realm.pay(war_of(table), ask, prince, MERCHANT)
    ask.report("merchant", [("costs", name(prince.id), MERCHANT), "merchant-starts"], ("buy",))
    prince.merchant = True
    table.note("bought", name(prince.id), "merchant")


def build_fortress(table: "Table", ask: "Ask") -> None:
    war, prince = war_of(table), ask_prince(table, ask, "who-builds")
    if prince.id != war.turn:
        ask.anyway(("own-turn", name(war.turn)))
    realm.skip_to(table, ask, prince)
    if sum(fortified(land) for one in table.all(Prince) for land in one.lands) >= FORTRESSES:
        ask.anyway("no-fortresses")
    quarries = distinct(held(prince, realm.QUARRY))
    if quarries:
        realm.use_up(prince, ask.choice("which-quarry", quarries, label))
    else:
        ask.anyway(("no-stone", name(prince.id)))
    realm.pay(war, ask, prince, FORTRESS)
    sites = [land for land in distinct(prince.lands) if not fortified(land)]
    if not sites:
        raise Refused("no-site")
    land = ask.choice("which-site", sites, label, realm.CITY)
    realm.lose(war, prince, land)
    realm.gain(war, prince, land.upper())
    table.notes.insert(0, ("built", name(prince.id), label(land)))


def correct_lands(table: "Table", ask: "Ask") -> None:
    """Show what a prince holds, and change any one thing in it."""
    war, prince = war_of(table), ask_prince(table, ask, "whose-lands")
    lands, who = prince.lands, name(prince.id)
    goods = ["depot"] * war.forts + ["merchant"] * war.horses

    def row(item: str) -> "Phrase":
        if item == ADD:
            return "add-land"
        if item in goods:
            return ("ticked" if getattr(prince, item) else "unticked", item)
        return ("times", label(item), lands.count(item)) if lands.count(item) > 1 else label(item)

    item = ask.choice(("holds-lands", who, len(lands)), realm.distinct(lands) + goods + [ADD], row)
    if item in goods:
        setattr(prince, item, not getattr(prince, item))
        table.note("became", ("whose", who, item), "yes" if getattr(prince, item) else "no")
        return
    old = "" if item == ADD else item
    land = old or ask.choice("add-land", realm.kinds(war), label, columns=3)
    owner, land = ask_land(table, ask, prince.id, land)
    if (owner, land) == (prince.id, old) or not (owner or old):
        raise Refused()
    if old:
        realm.lose(war, prince, old)
    if owner:
        realm.gain(war, table.get(Prince, owner), land)
    table.note("corrected", label(land), name(owner))


def ask_land(table: "Table", ask: "Ask", owner: int, land: str) -> "tuple[int, str]":
    kind, forts = realm.kind_of(land), war_of(table).forts
    owners = [0] + [prince.id for prince in table.all(Prince)]
    rows: list[Dial] = [Pick("owner", owners, owner, name)]
    if forts:
        rows.append(flag("fortress", fortified(land)))
    if kind in USED:
        rows.append(flag("is-" + NAMES[USED[kind]], land.lower() != kind))
    answers = ask.dials(NAMES[kind], rows)
    land = USED[kind] if kind in USED and answers[-1] else kind
    return answers[0], land.upper() if forts and answers[1] else land


HARVEST = Resolver(
    "harvest",
    (
        ("bean", Pick("bean", BEANS, realm.MIDDLE, bean_name)),
        ("cards", Dial("cards", 0, 20, 4)),
    ),
    2,
    lambda bean, cards: {"coins": price(bean, cards)},
    lambda result: [("some-coins", result["coins"])],
)


MOVES: "dict[str, Move]" = {
    "harvest": harvest,
    "lands": correct_lands,
    "fortress": build_fortress,
    "depot": buy_depot,
    "merchant": buy_merchant,
}
