"""A turn: one bout, or two after a ronin.

No question depends on which cards are gone, since remembering that is the game.
"""

from ...ask import Refused
from ...seats import together
from .cards import CARDS, GEISHA, MONK, NAMES, RONIN, SHOGUN, Duel, label
from .clans import HAND, Clan, clockwise, give_turn, on_turn, play_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase


def ask_card(ask: "Ask", title: "Phrase", other: str = "") -> int:
    """A card from the full grid, or 0 for its last cell, which shows the word `other`."""
    cells = CARDS + (0,) if other else CARDS
    return ask.choice(title, cells, lambda card: label(card) if card else other, MONK, columns=3)


def ask_other(table: "Table", ask: "Ask", title: "Phrase", clan: Clan) -> Clan:
    others = clockwise(table, clan)
    return ask.piece(title, others, Clan.name, others[0].id)


def play_bout(table: "Table", ask: "Ask") -> None:
    play, attacker = play_of(table), on_turn(table)
    fought = [(table.get(Clan, play.foe), Duel(RONIN, play.card, play.monk))] if play.foe else []
    if fought:
        attack = ask_card(ask, ("again-with", attacker.name()), "pass")
        if not attack:
            table.note("passed", attacker.name())
            stop(table, ask, attacker, fought)
            return
        if attack == RONIN:
            raise Refused("ronin-once")
    else:
        while not (attack := ask_card(ask, ("attacks-with", attacker.name()), "other-player")):
            attacker = ask_other(table, ask, "who-attacks", attacker)
        give_turn(table, attacker)
    if attack == SHOGUN:
        raise Refused("shogun-waits")
    check(ask, attacker, attack)

    defender = ask_other(table, ask, ("attacks-whom", attacker.name()), attacker)
    defence = ask_card(ask, ("defends-with", defender.name()))
    if (defender.id, defence) == (play.foe, play.card):
        raise Refused("same-target")
    check(ask, defender, defence)
    duel = with_monk(ask, defender, Duel(attack, defence))
    settle(table, attacker, defender, duel)
    fought.append((defender, duel))

    title, lines = fates(attacker, defender, duel)
    score = (duel.force, duel.guard) if duel.force else ()
    if attack != RONIN:
        lines += afterwards(attacker, fought)
        if score and (len(lines) > 2 or len(fought) > 1):  # large digits leave room for two lines
            lines, score = lines + [("strengths", duel.force, duel.guard)], ()
        ask.report(title, lines, ("ok",), score)
        give_turn(table, clockwise(table, attacker)[0])
    elif ask.report(title, lines + ["ronin-may"], ("again", "stop"), score) == "again":
        play.foe, play.card, play.monk = defender.id, defence, duel.monk
        ask.then = "bout"
    else:
        stop(table, ask, attacker, fought)


def stop(table: "Table", ask: "Ask", attacker: Clan, fought: "list[tuple[Clan, Duel]]") -> None:
    ask.report("after-ronin", afterwards(attacker, fought), ("ok",))
    give_turn(table, clockwise(table, attacker)[0])


def check(ask: "Ask", clan: Clan, card: int) -> None:
    if not clan.has(card):
        ask.anyway(("card-gone", clan.name(), "the-" + NAMES[card - 1]))


def with_monk(ask: "Ask", defender: Clan, duel: Duel) -> Duel:
    helped = Duel(duel.attack, duel.defence, True)
    if helped.winner == duel.winner:
        return duel
    lines = [("monk-for-" + helped.winner, helped.guard)]
    title = ("monk-shown", defender.name())
    if ask.report(title, lines, ("no", "yes"), (duel.force, duel.guard)) == "no":
        return duel
    check(ask, defender, MONK)
    return helped


def settle(table: "Table", attacker: Clan, defender: Clan, duel: Duel) -> None:
    if duel.attack_card != "stays":
        attacker.lose(duel.attack)
    if duel.defence_card != "stays":
        defender.lose(duel.defence)
    (attacker if duel.winner == "attacker" else defender).pts += duel.points
    key = {"attacker": "took", "none": "tied"}.get(duel.winner, "caught" if duel.points else "held")
    defence = ("helped", label(duel.defence)) if duel.monk else label(duel.defence)
    table.note(key, attacker.name(), label(duel.attack), defender.name(), defence)


def fates(attacker: Clan, defender: Clan, duel: Duel) -> "tuple[Phrase, list[Phrase]]":
    """Where the two cards go: a title, and a line more if a geisha has won."""
    attack, defence = "the-" + NAMES[duel.attack - 1], "the-" + NAMES[duel.defence - 1]
    if duel.winner == "attacker":
        spent: list[Phrase] = ["geisha-spent"] if duel.attack == GEISHA else []
        return ("captures", attacker.name(), defence), spent
    if duel.winner == "none":
        return "both-discard", [] if duel.force else ["two-geishas"]
    if duel.defence == GEISHA:
        return "geisha-holds", []
    if duel.attack_card == "captured":
        return ("captures", defender.name(), attack), []
    return ("discards", attacker.name(), attack), []


def afterwards(attacker: Clan, fought: "list[tuple[Clan, Duel]]") -> "list[Phrase]":
    """Who refills, looks and exchanges, in that order, once the turn's attacks are over."""
    losers = [attacker for _, duel in fought if duel.attack_card != "stays"]
    losers += [defender for defender, duel in fought if duel.defence_card != "stays"]
    gaps = counted(losers)
    short: list[Phrase] = [("cannot-refill", clan.name()) for clan, _ in gaps if clan.lost > HAND]
    if short:
        return short + ["game-ends"]
    lines: list[Phrase]
    if len(gaps) < len(losers):
        lines = [("refills-some", clan.name(), count) for clan, count in gaps]
    elif len(gaps) == 1:
        lines = [("refills", losers[0].name())]
    else:
        everyone = together([clan.name() for clan in losers])
        lines = [("all-refill", everyone) if len(fought) > 1 else "both-refill"]
    if attacker not in losers:
        return lines + [("exchanges" if attacker.lost < HAND else "shuffles", attacker.name())]
    for clan, count in counted([clan for clan, duel in fought if duel.winner == "defender"]):
        lines.append(("looks-twice" if count > 1 else "looks", clan.name()))
    return lines


def counted(clans: "list[Clan]") -> "list[tuple[Clan, int]]":
    """Each of them once, in order, with how often it is there."""
    return [(clan, clans.count(clan)) for at, clan in enumerate(clans) if clan not in clans[:at]]


def skip(table: "Table", ask: "Ask") -> None:
    """For turns that were played without the device."""
    clan = ask_other(table, ask, "whose-turn", on_turn(table))
    give_turn(table, clan)
    table.note("turn-of", clan.name())
