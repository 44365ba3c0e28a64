"""An attack on one land. The map stays on the table, so nobody is asked where the land lies."""

from ...ask import Pick, Refused, flag
from ...game import Resolver
from ...moves import unanswered
from . import realm
from .realm import BEANS, MIDDLE, NAMES, Prince, endings, fortified, held, label, name, war_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ask import Ask
    from ...game import Move
    from ...table import Table
    from ...words import Phrase

PRICE, FORTRESS_BONUS, CAVALRY = 1, 2, 17
FLOORS = {realm.VILLAGE: 16, realm.FOREST: 17, realm.CITY: 18}
SOMEONE_ELSE = "who"  # a cell beside the kinds of land


def defence_of(land: str, bean: int) -> int:
    return max(bean + FORTRESS_BONUS * fortified(land), FLOORS.get(land.lower(), 0))


def falls(land: str, attack: int, bean: int, cannon: bool) -> bool:
    defence = defence_of(land, bean)
    walled = land in (realm.VILLAGE, realm.CITY) or fortified(land)
    return attack > defence or (attack == defence != 20 and cannon and walled)


def least_bean(land: str, cannon: bool) -> int:
    """The weakest bean that can take this land."""
    return min(bean for bean in BEANS if falls(land, bean, BEANS[0], cannon))


def wage(table: "Table", ask: "Ask") -> None:
    war = war_of(table)
    attacker = table.get(Prince, war.turn)
    cells = realm.kinds(war) + [SOMEONE_ELSE]
    while True:
        title = ("attacks", name(attacker.id))
        kind = ask.choice(title, cells, lambda cell: NAMES.get(cell, "not-me"), columns=3)
        if kind != SOMEONE_ELSE:
            break
        attacker = realm.ask_prince(table, ask, "who-attacks")
    realm.skip_to(table, ask, attacker)
    foe, land = ask_owner(table, ask, attacker, kind)
    fight(table, ask, attacker, foe, land)


def another(table: "Table", ask: "Ask") -> None:
    """A battle straight after one, so in the same turn."""
    war_of(table).fought = False
    wage(table, ask)


def retry(table: "Table", ask: "Ask") -> None:
    """Attack the land that has just held."""
    war = war_of(table)
    if not war.aim or war.foe == war.turn:
        raise Refused("not-allowed")
    fight(table, ask, table.get(Prince, war.turn), war.foe, war.aim)


def ask_owner(table: "Table", ask: "Ask", attacker: Prince, kind: str) -> "tuple[int, str]":
    """Each option is an owner's id and a land. Those that we know of come first."""
    known, unknown = [], []
    for prince in table.all(Prince):
        if prince is not attacker:
            lands = [land for land in realm.distinct(prince.lands) if realm.kind_of(land) == kind]
            known += [f"{prince.id}{land}" for land in lands]
            unknown += [] if lands else [f"{prince.id}{kind}"]
    unowned = [] if kind == realm.CAMP else ["0" + kind]

    def option(target: str) -> "Phrase":
        owner, land = name(int(target[0])), target[1]
        if target in unknown:
            return ("unlisted", owner)
        return owner if land == kind else ("whose", owner, label(land))

    target = ask.choice(("whose-land", NAMES[kind]), known + unowned + unknown, option)
    foe, land = int(target[0]), target[1]
    if target in unknown:
        ask.anyway(("lacks", name(foe), NAMES[kind]))
        if war_of(table).forts and ask.choice("has-fortress", ("no", "yes")) == "yes":
            land = land.upper()
    return foe, land


def fight(table: "Table", ask: "Ask", attacker: Prince, foe: int, land: str) -> None:
    war = war_of(table)
    last = war.deck >= war.passes and not war.finished  # the deck ran out during this battle
    war.fought, war.finished = True, war.finished or last
    cannon = bool(held(attacker, realm.MINE))
    pays = attacker.coins or not war.purse  # without a coin, it was "do it anyway"
    realm.pay(war, ask, attacker, PRICE)
    title, charged = ("twin", label(land), name(foe)) if foe else label(land), 0
    attack, bean = ask_round(table, ask, attacker, land, war.horses)
    if attack == CAVALRY and not falls(land, attack, bean, cannon):
        charged = defence_of(land, bean)
        lines = ["charge-fails", reason(land, attack, bean, cannon)]
        ask.report(title, lines, ("bean-round",), (attack, charged))
        ready = realm.distinct(held(attacker, realm.PASTURE))
        if ready:
            realm.use_up(attacker, ask.choice("which-pasture", ready, label))
        attack, bean = ask_round(table, ask, attacker, land, False)
    won, defence = falls(land, attack, bean, cannon), defence_of(land, bean)
    if won:
        realm.gain(war, attacker, land)
        if foe:
            realm.lose(war, table.get(Prince, foe), land)
    key = "took" if won else "held"
    table.notes.insert(0, (key, name(attacker.id), label(land), name(foe), attack, defence))
    if charged:
        table.note("charged", charged)

    options = ["done"]
    if (attacker.coins or not war.purse) and not (last or unanswered(table, endings(table))):
        options += ["other"] if won else ["retry", "other"]
    verdict: Phrase = ("taken", realm.worth(war, land)) if won else "holds"
    lines = [("paid", verdict) if pays else verdict, reason(land, attack, bean, cannon)]
    then = ask.report(("pending", title), lines, options, (attack, defence))
    war.foe, war.aim = (foe, land) if then == "retry" else (0, "")
    ask.then = "end" if last else {"retry": "retry", "other": "another"}.get(then, "")


def ask_round(
    table: "Table", ask: "Ask", attacker: Prince, land: str, horses: bool
) -> "tuple[int, int]":
    """The attack's strength and the defender's bean, or 0 where no bean could lose."""
    no_depot = land.lower() == realm.SWAMP and war_of(table).forts
    cannon = bool(held(attacker, realm.MINE))
    least = least_bean(land, cannon)
    attack = ask.choice(
        ("attack-swamp" if no_depot else "attack-bean", least),
        BEANS + (CAVALRY,) if horses else BEANS,
        lambda strength: "charge" if strength == CAVALRY else strength,
        likely=max(least, MIDDLE),
        columns=3,
    )
    if attack == CAVALRY and not held(attacker, realm.PASTURE):  # before the defender shows a bean
        ask.anyway(("no-cavalry", name(attacker.id)))
    if land.lower() in FLOORS and not falls(land, attack, BEANS[0], cannon):
        return attack, 0
    title = "defence-swamp" if no_depot else "defence-bean"
    return attack, ask.choice(title, BEANS, likely=MIDDLE, columns=3)


def reason(land: str, attack: int, bean: int, cannon: bool) -> "Phrase":
    defence = defence_of(land, bean)
    if not bean:
        return ("why-hopeless", defence)
    if attack == defence:
        if falls(land, attack, bean, cannon):
            return "why-cannon"
        return "why-twenty" if cannon and attack == 20 else "why-tie"
    if defence > bean + FORTRESS_BONUS * fortified(land):
        return ("why-both" if fortified(land) else "why-floor", bean, defence)
    return ("why-fortress", bean) if fortified(land) else "why-higher"


def solve(
    attack: "int | str", defence: int, land: str, fortress: bool, cannon: bool
) -> "dict[str, Any]":
    strength = attack if isinstance(attack, int) else CAVALRY
    land = next(letter for letter in NAMES if NAMES[letter] == land)
    land = land.upper() if fortress else land
    return {
        "attack": strength,
        "defence": defence_of(land, defence),
        "winner": "attacker" if falls(land, strength, defence, cannon) else "defender",
        "least": least_bean(land, cannon),
    }


def tell(result: "dict[str, Any]") -> "list[Phrase]":
    outcome = ("to-" + result["winner"], result["attack"], result["defence"])
    return [outcome, ("least", result["least"])]


BATTLE = Resolver(
    "bohnaparte",
    (
        ("attack", Pick("attack", BEANS + ("cavalry",), MIDDLE)),
        ("defence", Pick("defence", BEANS, MIDDLE)),
        ("land", Pick("land", [NAMES[letter] for letter in "fvcwsmiqpa"], "farm")),
        ("fortress", flag("fortress")),
        ("cannon", flag("cannon")),
    ),
    2,
    solve,
    tell,
)


MOVES: "dict[str, Move]" = {"battle": wage, "retry": retry, "another": another}
