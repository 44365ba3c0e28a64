"""Berserk's rules on the engine. The expected outcomes are model-worked from the rulebook."""

import itertools
import random

import pytest

from support import players
from tallybox_engine.ask import Ask, Refused, Unanswered
from tallybox_engine.games.berserk import GAME, stats
from tallybox_engine.games.berserk.cards import KEYWORDS, Card, Hero, active, creatures
from tallybox_engine.games.berserk.players import losers
from tallybox_engine.moves import ending_due
from tallybox_engine.table import Seat
from tallybox_host.words.wordbook import words_for

solve = GAME.resolvers[0].solve


class Duel:
    """A game that player 1 starts, with the screens of its latest move as English text."""

    def __init__(self, track="creatures-too"):
        self.session = players.start("berserk", 26, 26, track, 1)
        self.table = self.session.table
        self.one, self.two = self.table.all(Hero)

    def play(self, name, *given):
        """A card answers the list that holds it, and a dict fills in a form by its labels."""
        given, self.screens = list(given), []
        say = words_for("berserk").say

        def answer(question):
            lines = getattr(question, "lines", ())
            self.screens.append([say(phrase) for phrase in (question.title, *lines)])
            if given and isinstance(given[0], Card):
                if given[0].id in question.values:
                    return [given.pop(0).id]
                return [0]  # the other side
            if not given:
                return players.likely(question)
            if isinstance(given[0], dict):
                form = given.pop(0)
                return [form.get(dial.label, dial.start) for dial in question.dials]
            return [given.pop(0) for _ in getattr(question, "dials", [0])]

        def attempt(ask):
            try:
                return self.session.play(name, ask)
            except Unanswered as stop:
                if given and isinstance(given[0], Card):  # a test may name the only candidate
                    stop.args[0].known = False
                raise

        notes = players.answered(attempt, answer=answer)[0]
        assert not given
        return notes

    def add(self, owner, strike, life, **more):
        self.play("add", {"owner": owner, "strike": strike, "life": life, **more})
        return self.table.all(Card)[-1]

    def army(self, *cards):
        """Add creatures, and play on until they may attack."""
        added = [self.add(*card[:3], **(card[3] if card[3:] else {})) for card in cards]
        self.turns(2)
        return added

    def turns(self, count):
        for _ in range(count):
            self.play("turn")

    def set(self, card, field, value):
        players.set_counter(self.session, card, field, value)

    def alive(self, card):
        return card in self.table.all(Card)

    def queried(self):
        return [screen[1] for screen in self.screens if screen[0] == "Are you sure?"]

    def ranks(self):
        return [seat.rank for seat in self.table.all(Seat)]

    def figures(self):
        return stats.figures(self.table, players.moves_made(self.session))


def test_the_default_game_is_two_heroes_of_26_with_life_and_coins_alone():
    session = players.start("berserk")
    shown = [(one.field, one.value) for one in players.counters(session)]
    assert shown == [("life", 26), ("ready", 1), ("life", 26), ("ready", 0)]
    assert "add" not in GAME.offered(session.table)


def test_lots_decide_who_picks_the_starter():
    session = players.start("berserk", 15, 60, "heroes-only", 0, 1, "go-second")
    assert active(session.table) == 2
    assert [(hero.life, hero.coins) for hero in session.table.all(Hero)] == [(15, 0), (60, 1)]


# Strikes


def test_a_ready_target_hits_back_and_the_attacker_is_exhausted():
    duel = Duel()
    attacker, target = duel.army((1, 3, 4), (2, 2, 3))
    duel.play("strike", attacker, target)
    assert duel.screens[-1] == ["Apply? 3/4 strikes 2/3", "2/3: 3 → 0 ☠ (P2)", "3/4: 4 → 2 (P1)"]
    assert (duel.alive(target), attacker.life, attacker.tired) == (False, 2, True)


@pytest.mark.parametrize("first", [0, 1])
def test_equals_kill_each_other_also_when_both_strike_first(first):
    duel = Duel()
    duel.play("strike", *duel.army((1, 3, 3, {"first": first}), (2, 3, 3, {"first": first})))
    assert not duel.table.all(Card)


def test_a_defender_takes_the_blow_for_the_hero():
    duel = Duel()
    attacker, defender = duel.army((1, 7, 7), (2, 1, 1))
    duel.play("strike", attacker, defender)
    assert (duel.alive(defender), duel.two.life, attacker.life) == (False, 26, 6)


@pytest.mark.parametrize(("role", "tired"), [("direct", False), ("defends", True)])
def test_a_defender_is_exhausted_and_a_plain_target_is_not(role, tired):
    duel = Duel()
    attacker, target = duel.army((1, 1, 5), (2, 1, 5))
    duel.play("strike", attacker, target, role)
    assert (attacker.life, target.life, target.tired) == (4, 4, tired)


def test_heroes_and_exhausted_creatures_do_not_reply():
    duel = Duel()
    one, two, target = duel.army((1, 2, 1), (1, 2, 1), (2, 5, 5, {"first": 1}))
    duel.play("state", target, "tired")
    duel.play("strike", one, target)
    assert "Exhausted: no reply" in duel.screens[-1]
    duel.play("strike", two, duel.two)
    assert (one.life, two.life, target.life, duel.two.life) == (1, 1, 3, 24)


def test_first_strike_is_answered_by_a_survivor():
    duel = Duel()
    attacker, target = duel.army((1, 2, 1, {"first": 1}), (2, 5, 3))
    duel.play("strike", attacker, target)
    assert (duel.alive(attacker), target.life) == (False, 1)


def test_nobody_defends_against_a_directed_strike():
    duel = Duel()
    attacker, target = duel.army((1, 1, 5, {"directed": 1}), (2, 1, 5))
    with pytest.raises(Refused, match="not-allowed"):
        duel.play("strike", attacker, target, "defends")


def test_experience_keeps_a_creature_ready_but_once_a_turn_remains():
    duel = Duel()
    attacker, target = duel.army((1, 1, 9, {"attack_xp": 1}), (2, 1, 9, {"defence_xp": 1}))
    duel.play("strike", attacker, target, "defends")
    assert (attacker.tired, target.tired) == (False, False)
    with pytest.raises(Refused, match="not-allowed"):
        duel.play("strike", attacker, "anyway", target, "defends")
    assert duel.queried() == ["1/9 has already attacked this turn."]
    duel.turns(2)
    duel.play("strike", attacker, target, "defends")
    assert not duel.queried()


def test_a_newcomer_needs_rush_to_attack_but_may_defend():
    duel = Duel()
    slow, fast, guard = duel.add(1, 1, 5), duel.add(1, 2, 5, rush=1), duel.add(2, 1, 5)
    duel.play("strike", fast, guard, "defends")
    assert not duel.queried()
    with pytest.raises(Refused):
        duel.play("strike", slow, "cancel")
    assert duel.queried() == ["1/5 arrived this turn and has no Rush."]
    duel.play("strike", guard, "anyway", duel.one)
    assert (duel.queried(), duel.one.life) == (["It is Player 1's turn."], 25)


def test_a_prepared_creature_attacks_again():
    duel = Duel()
    (attacker,) = duel.army((1, 3, 3))
    duel.play("strike", attacker, duel.two)
    duel.play("state", attacker, "prepared")
    duel.play("strike", attacker, duel.two)
    assert (duel.queried(), duel.two.life) == ([], 20)


def test_a_fight_is_as_if_ready_and_spends_no_attack():
    duel = Duel()
    first, second, third = duel.army((1, 2, 3), (2, 3, 4), (1, 1, 9))
    duel.play("state", first, "tired")
    duel.play("state", second, "tired")
    duel.play("fight", first, second)
    assert (duel.alive(first), second.life) == (False, 2)
    duel.play("fight", third, second)
    duel.play("strike", third, duel.two)
    assert (duel.queried(), third.life) == ([], 6)


def test_a_shot_gets_no_reply_and_may_exhaust_the_shooter():
    duel = Duel()
    shooter, target = duel.army((1, 1, 1), (2, 5, 5))
    duel.play("shot", target, 2, shooter)
    assert (shooter.life, shooter.tired, target.life, target.tired) == (1, True, 3, False)


def blow_by_blow(sides, exhausted):
    """An independent model: blows land in rounds, and each wound meets the armour in turn."""
    lives = [side["life"] for side in sides]
    for early in (True, False):
        for at in [at for at in (0, 1) if sides[at]["first"] == early and lives[at] > 0]:
            foe, strike = sides[1 - at], sides[at]["strike"]
            if strike and not (at == 1 and exhausted):
                for wound in range(strike + foe["vulnerable"]):
                    lives[1 - at] -= wound >= foe["armour"]
    return [max(0, life) for life in lives]


FIELDS = ("strike", "life", "first", "vulnerable", "armour")
SMALL = [
    dict(zip(FIELDS, values, strict=True))
    for values in itertools.product(range(4), (1, 2, 3), (0, 1), (0, 1), range(3))
]


def test_the_resolver_on_every_small_pair():
    def inputs(role, side):
        return {role + ("" if key == "strike" else "_" + key): side[key] for key in side}

    for one, two, exhausted in itertools.product(SMALL, SMALL, (False, True)):
        result = solve(exhausted=exhausted, **inputs("attack", one), **inputs("defence", two))
        lives = [result["attack_life"], result["defence_life"]]
        assert lives == blow_by_blow((one, two), exhausted), (one, two, exhausted)


def test_tracked_strikes_agree_with_the_model():
    rng = random.Random(1)
    for _ in range(300):
        duel, sides, exhausted = Duel(), rng.choices(SMALL, k=2), rng.random() < 0.3
        cards = [duel.add(owner, rush=1, **side) for owner, side in enumerate(sides, 1)]
        if exhausted:
            duel.play("state", cards[1], "tired")
        duel.play("strike", *cards)
        assert [card.life * duel.alive(card) for card in cards] == blow_by_blow(sides, exhausted)


# Armour, vulnerability and life


@pytest.mark.parametrize("hero", [False, True])
def test_armour_stops_the_first_wounds_of_each_turn_but_no_spell(hero):
    duel = Duel()
    card = duel.one if hero else duel.add(1, 1, 26)
    duel.play("edit", card, {"armour": 2})
    lives = []
    for move, strength in (("shot", 1), ("shot", 3), ("turn", 0), ("spell", 1), ("shot", 2)):
        duel.play(move, *((card, strength) if strength else ()))
        lives.append(card.life)
    assert lives == [26, 24, 24, 23, 23]


@pytest.mark.parametrize(("strike", "armour", "wounds"), [(2, 0, 3), (0, 0, 0), (2, 2, 1)])
def test_vulnerable_adds_one_before_armour(strike, armour, wounds):
    duel = Duel()
    attacker, target = duel.army((1, strike, 9), (2, 0, 9, {"vulnerable": 1, "armour": armour}))
    duel.play("strike", attacker, target)
    assert target.life == 9 - wounds


def test_damage_to_all_creatures_spares_the_heroes():
    duel = Duel()
    cards = duel.army((1, 1, 2), (2, 1, 2, {"armour": 3}), (2, 1, 2, {"vulnerable": 1}))
    duel.play("sweep", 2, 1)
    assert [card.life * duel.alive(card) for card in cards] == [2, 1, 0]
    duel.play("sweep", 0, 1)
    assert (duel.table.all(Card), duel.one.life, duel.two.life) == (cards[:1], 26, 26)


def test_healing_stops_at_full_life():
    duel = Duel()
    duel.set(duel.one, "life", 24)
    duel.play("heal", duel.one, 5)
    assert duel.one.life == 26


def test_up_heals_to_full_life_and_only_then_adds_extra_life():
    duel = Duel()
    duel.set(duel.one, "life", 24)
    duel.set(duel.one, "life", 29)
    assert (duel.one.life, duel.one.most) == (26, 26)
    duel.set(duel.one, "life", 28)
    assert (duel.one.life, duel.one.most) == (28, 28)


def test_extra_life_keeps_the_wounds_and_setting_life_clears_them():
    duel = Duel()
    card = duel.add(1, 1, 4)
    duel.set(card, "life", 1)
    duel.play("extra", card, 2)
    assert (card.life, card.most) == (3, 6)
    duel.play("reset", card, 5)
    assert (card.life, card.most) == (5, 5)
    duel.set(card, "life", 0)
    assert not duel.alive(card)


def test_new_poison_replaces_the_old_and_only_poison_can_be_strengthened():
    duel = Duel()
    with pytest.raises(Refused, match="not-allowed"):
        duel.session.play("poison", Ask([duel.two.id, "strengthen", 2]))
    duel.play("poison", duel.two, 3)
    duel.play("poison", duel.two, "poison-anew", 1)
    assert duel.two.poison == 1
    duel.play("poison", duel.two, "strengthen", 2)
    assert duel.two.poison == 3


# Creatures coming and going


def test_attached_cards_add_up():
    duel = Duel()
    host, part = duel.add(1, 2, 3, armour=2), duel.add(1, 1, 4, armour=1, first=1)
    duel.set(part, "life", 3)
    duel.play("attach", host, part)
    assert (host.strike, host.life, host.most, host.armour, host.first) == (3, 6, 7, 1, 1)
    duel.play("attach", host, 2, 2)
    assert (duel.table.all(Card), host.strike, host.life, host.most) == ([host], 5, 8, 9)


def test_a_creature_taken_over_has_just_arrived():
    duel = Duel()
    (card,) = duel.army((2, 4, 4))
    duel.play("take", card)
    duel.play("strike", card, "anyway", duel.two)
    assert duel.queried() == ["4/4 arrived this turn and has no Rush."]
    duel.play("remove", card)
    assert not duel.alive(card)


def test_a_side_holds_sixteen_creatures():
    duel = Duel()
    for owner in [1, 2] * 16:
        card = duel.add(owner, 9, 9, **dict.fromkeys(KEYWORDS, 1))
    for move in (("add",), ("take", card)):
        with pytest.raises(Refused, match="no-room"):
            duel.play(*move)
    duel.turns(12)
    assert players.resumed(duel.session).table.snapshot() == duel.table.snapshot()


def test_a_full_table_can_be_swept_clean_in_one_record():
    duel = Duel()
    for owner in [1, 2] * 16:
        duel.add(owner, 9, 9, **dict.fromkeys(KEYWORDS, 1))
    duel.turns(1)
    duel.play("sweep", 0, 20)
    assert duel.screens[-1][13:] == ["20 damage to 32 creatures, 32 dead"]
    assert not duel.table.all(Card)


# The upkeep


def test_each_turn_brings_a_coin_up_to_ten_and_readies_them_all():
    duel, coins = Duel("heroes-only"), []
    for _ in range(12):
        duel.set(duel.one, "ready", 0)
        duel.turns(1)
        assert duel.one.ready == 0
        coins.append(duel.two.ready)
        duel.turns(1)
    assert coins == [*range(1, 11), 10, 10]
    assert (duel.one.ready, duel.one.coins) == (10, 10)


def test_down_spends_a_coin_and_up_readies_one_or_adds_one():
    duel = Duel("heroes-only")
    duel.turns(4)
    for ready, coins in ((1, 3), (3, 3), (4, 4)):
        duel.set(duel.one, "ready", ready)
        assert (duel.one.ready, duel.one.coins) == (ready, coins)
    duel.play("coins", 1, 2, 4)
    assert (duel.one.ready, duel.one.coins) == (2, 2)


def test_the_upkeep_tells_wounds_before_the_routine():
    duel = Duel()
    troll, tired, stunned = duel.army((1, 1, 5, {"regen": 2, "armour": 1}), (2, 2, 2), (2, 3, 3))
    duel.play("shot", troll, 4)
    duel.play("state", tired, "tired")
    duel.play("state", stunned, "stunned")
    duel.play("edit", duel.two, {"poison": 2, "vulnerable": 1, "armour": 5, "regen": 9})
    duel.play("turn")
    assert duel.screens[-1] == [
        "Player 2, turn 2",
        "Poison, Player 2: 26 → 23",
        "Regen, 1/5: 2 → 4 (P1)",
        "3/3 only loses its stun (P2)",
        "Ready 1 card",
        "Armour is refreshed",
        "2 coins; draw a card",
    ]
    duel.play("turn")
    assert (duel.two.life, troll.life) == (26, 4)


def test_deaths_come_first_in_every_report():
    duel = Duel()
    duel.army((1, 1, 9), (1, 1, 2))
    duel.add(2, 1, 9, poison=1), duel.add(2, 2, 1, poison=1), duel.add(2, 2, 5)
    duel.play("state", duel.table.all(Card)[2], "tired")
    duel.play("turn")
    assert duel.screens[-1][1:4] == [
        "Poison, 2/1: 1 → 0 ☠ (P2)",
        "Poison, 1/9: 9 → 8 (P2)",
        "Ready 1 card",
    ]
    duel.play("sweep", 0, 2)
    assert duel.screens[-1][1:3] == ["1/2: 2 → 0 ☠ (P1)", "1/9: 9 → 7 (P1)"]


def test_equal_creatures_get_letters_that_they_keep():
    duel, say = Duel(), words_for("berserk").say
    first, second, third, foe = (duel.add(owner, 3, 4) for owner in (1, 1, 1, 2))
    assert [say(card.name()) for card in (first, second, third, foe)] == [
        "3/4",
        "3/4B",
        "3/4C",
        "3/4",
    ]
    duel.play("remove", second)
    assert say(third.name()) == "3/4C"
    duel.play("take", foe)
    assert say(foe.name()) == "3/4B"


@pytest.mark.parametrize("seed", range(4))
def test_no_two_counters_share_a_name_in_random_play(seed):
    rng, duel, say = random.Random(seed), Duel(), words_for("berserk").say
    for _ in range(150):
        players.random_step(duel.session, rng)
        if len(duel.table.all(Card)) < 8:
            duel.add(rng.randint(1, 2), 2, rng.randint(2, 3))
        names = [say(one.name) for one in players.counters(duel.session)]
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("whose", ["hero", "creature", "coins"])
@pytest.mark.parametrize("real", ["no", "yes"])
def test_up_and_then_down_are_a_slip_unless_the_players_say_that_it_was_a_gain(whose, real):
    duel = Duel()
    creature = duel.add(1, 3, 4)
    card, field = (
        (creature if whose == "creature" else duel.one),
        ("ready" if whose == "coins" else "life"),
    )
    full, value = "coins" if whose == "coins" else "most", getattr(card, field)
    for step in (1, 2, 1, 0):
        duel.set(card, field, value + step)
    assert getattr(card, full) == value
    duel.play("turn", real)
    assert (getattr(card, field), getattr(card, full)) == (value, value + 2 * (real == "yes"))
    duel.play("turn")
    assert len(duel.screens) == 1


@pytest.mark.parametrize(("real", "life"), [("no", 26), ("yes", 27)])
def test_a_heal_goes_past_full_life_only_if_up_was_a_real_gain(real, life):
    duel = Duel()
    duel.set(duel.one, "life", 27)
    duel.set(duel.one, "life", 23)
    duel.play("heal", duel.one, real, 9)
    assert duel.one.life == life


def test_life_and_coins_added_with_up_stay_once_play_has_gone_on():
    duel = Duel()
    duel.set(duel.one, "life", 28)
    duel.set(duel.one, "ready", 2)
    duel.set(duel.one, "ready", 0)
    duel.turns(1)
    duel.set(duel.one, "life", 25)
    assert (duel.one.most, duel.one.coins) == (28, 2)


def test_statistics_leave_out_turns_that_were_never_entered():
    duel = Duel("heroes-only")
    duel.set(duel.two, "life", 20)
    assert duel.figures()[2] == {"life": 20, "wounds": 6, "gained": 0}


def test_stun_costs_one_readying():
    duel = Duel()
    card = duel.add(2, 1, 1)
    duel.play("state", card, "stunned")
    states = []
    for _ in range(3):
        duel.turns(1)
        states.append(card.tired)
    assert states == [True, True, False]


def test_the_third_failed_draw_loses_without_a_wound():
    duel = Duel("heroes-only")
    for _ in range(3):
        assert not GAME.decided(duel.table)
        duel.turns(1)
        duel.play("turn", "no-deck")
    assert GAME.decided(duel.table)
    duel.play("end")
    assert (duel.one.life, duel.ranks()) == (26, [2, 1])


def test_failed_draws_from_cards_count_too():
    duel = Duel("heroes-only")
    duel.play("fail", 2)
    duel.play("fail", 2)
    duel.play("turn", "no-deck")
    assert losers(duel.table) == [2]


# This set's rules, and the end


def test_planted_cards_are_counted_by_kind_up_to_ten():
    duel = Duel("heroes-only")
    for _ in range(10):
        duel.play("plant")
    with pytest.raises(Refused, match="plant-limit"):
        duel.play("plant")
    duel.play("plant", 2, "plant2")
    duel.set(duel.two, "plant1", 9)
    assert (duel.one.plant1, duel.two.plant1, duel.two.plant2) == (0, 9, 1)


def test_a_paid_extortion_takes_rush_away():
    duel = Duel()
    duel.turns(6)
    pirate = duel.add(1, 4, 4, rush=1, cost=4)
    duel.play("extort", {"price": 3})
    assert (duel.one.ready, duel.two.ready, duel.two.coins, pirate.rush) == (0, 0, 3, 0)
    duel.play("strike")
    assert duel.queried() == ["4/4 arrived this turn and has no Rush."]


def test_an_extortion_beyond_the_ready_coins_is_queried():
    duel = Duel()
    pirate = duel.add(1, 4, 4, rush=1)
    with pytest.raises(Refused):
        duel.play("extort", {"price": 3}, "cancel")
    assert (duel.queried(), pirate.rush) == (["Player 2 has only 0 ready coins."], 1)


def test_thirst_can_kill_ones_own_hero():
    duel = Duel("heroes-only")
    duel.set(duel.one, "life", 2)
    duel.play("spell", duel.one, 2)
    assert GAME.decided(duel.table)
    duel.play("end")
    assert duel.ranks() == [2, 1]


@pytest.mark.parametrize(("answer", "ranks"), [(0, [1, 1]), (1, [1, 2]), (2, [2, 1])])
def test_the_players_decide_when_both_heroes_fall(answer, ranks):
    duel = Duel("heroes-only")
    duel.set(duel.one, "life", 0)
    duel.set(duel.two, "life", 0)
    duel.play("end", answer)
    assert duel.ranks() == ranks


def test_statistics_count_up_and_down_like_moves():
    duel = Duel()
    attacker, target = duel.army((1, 3, 4, {"cost": 1}), (2, 2, 3))
    duel.play("strike", attacker, target)
    duel.set(duel.two, "life", 20)
    duel.play("spell", duel.two, 2)
    duel.set(duel.two, "life", 21)
    duel.set(duel.one, "ready", 0)
    assert duel.figures() == {
        1: {"turns": 2, "life": 26, "wounds": 0, "gained": 0, "spent": 3, "played": 1, "lost": 0},
        2: {"turns": 1, "life": 21, "wounds": 8, "gained": 3, "spent": 0, "played": 1, "lost": 1},
    }


@pytest.mark.parametrize("seed", range(8))
def test_random_play_keeps_every_number_within_the_rules(seed):
    rng, duel = random.Random(seed), Duel()
    for _ in range(400):
        players.random_step(duel.session, rng)
        if rng.random() < 0.3 and len(duel.table.all(Card)) < 8:
            duel.add(rng.randint(1, 2), rng.randint(0, 5), rng.randint(1, 9))
        if duel.session.undo_at and rng.random() < 0.1:
            duel.session.undo()
        for hero in duel.table.all(Hero):
            assert 0 <= hero.ready <= hero.coins <= 10
            assert 0 <= hero.life <= hero.most <= 99
            assert hero.fails <= 3 and hero.plant1 <= 10
            assert len(creatures(duel.table, hero.side)) <= 16
        for card in duel.table.all(Card):
            assert 0 < card.life <= card.most <= 99
            assert card.side in (1, 2) and card.dented >= 0


def test_the_history_names_the_owner_of_each_creature():
    duel = Duel()
    mine, theirs = duel.army((1, 3, 4), (2, 3, 4))
    say = words_for("berserk").say
    assert [say(note) for note in duel.play("strike", mine, theirs)] == [
        "3/4 (P1) strikes 3/4 (P2)",
        "3/4: 4 → 1 (P2)",
        "3/4: 4 → 1 (P1)",
    ]
    assert say(duel.play("state", theirs)[0]) == "3/4 (P2) is exhausted"
    assert say(duel.play("attach", mine, 1, 1)[0]) == "3/4 and 1/1 become 4/5 (P1)"
    assert say(duel.play("fight", mine, theirs)[0]) == "4/5 (P1) fights 3/4 (P2)"


def test_play_on_at_no_life_does_not_hide_the_third_failed_draw():
    duel = Duel()
    duel.set(duel.one, "life", 0)
    duel.play("end", "play-on")
    for _ in range(3):
        assert not ending_due(GAME, duel.table)
        duel.play("fail", 1)
    assert ending_due(GAME, duel.table)


def test_the_first_coin_goes_to_the_player_who_is_drawn_to_go_first():
    duel = Duel()
    players.play(duel.session, "first", 2)
    assert [(hero.coins, hero.ready) for hero in (duel.one, duel.two)] == [(0, 0), (1, 1)]
