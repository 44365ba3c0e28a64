"""The rules of Inis. The expected values are model-worked from the rulebook and its FAQ."""

import itertools
import random

import pytest

from support import players
from support.players import play, then
from tallybox_engine.ask import Refused
from tallybox_engine.games.inis import island, stats, victory
from tallybox_engine.games.inis.island import Tribe, island_of
from tallybox_engine.table import Seat
from tallybox_host.words.wordbook import words_for

WORDS = words_for("inis")
NONE, ONE, TWO = (5, 5, 5), (6, 0, 0), (6, 6, 0)  # counts that meet so many conditions


def game(count=4, wipe="all-deeds", brenn=1, crows="with-clock"):
    return players.start("inis", count, wipe, brenn, *[crows] * (count > 2))


def tribe(session, id):
    return session.table.get(Tribe, id)


def give(session, field, *values):
    for id, value in enumerate(values, 1):
        if value != getattr(tribe(session, id), field):
            players.set_counter(session, tribe(session, id), field, value)


def each(session, field):
    return [getattr(one, field) for one in session.table.all(Tribe)]


def told(notes):
    return " | ".join(map(WORDS.say, notes))


def fight(*clans, first=1, citadels=0, festival=False, crows="with-clock"):
    """A clash with those clans, in seat order."""
    session = game(len(clans), crows=crows)
    step = 1 if crows == "with-clock" else -1
    rows = [clans[(first - 1 + step * n) % len(clans)] for n in range(len(clans))]
    play(session, "clash", first, *rows, citadels, festival)
    return session


def acting(session):
    one = island.acting(session.table)
    return one and one.id


def test_the_device_draws_the_brenn_and_tosses_the_crows():
    island = island_of(players.start("inis", 4, "all-deeds", 0, 3, "toss", 2).table)
    assert (island.brenn, island.counter, island.round) == (3, True, 0)


@pytest.mark.parametrize(
    ("counts", "deeds", "met"),
    [
        ((4, 5, 0), 2, 1),
        ((4, 5, 0), 3, 2),
        *(((5, 5, 5), deeds, deeds) for deeds in range(4)),
        ((6, 5, 2), 1, 2),
        ((9, 5, 0), 0, 1),
        ((1, 0, 0), 5, 1),
        ((0, 0, 0), 6, 1),
        ((0, 0, 0), 5, 0),
    ],
)
def test_worked_conditions(counts, deeds, met):
    assert victory.solve(*counts, deeds)["conditions"] == met


def test_no_way_of_spending_deeds_beats_ours():
    for counts in itertools.product(range(8), repeat=3):
        for deeds in range(19):
            best = max(
                len(chosen)
                for size in range(4)
                for chosen in itertools.combinations(counts, size)
                if sum(max(0, 6 - count) for count in chosen) <= deeds
            )
            assert victory.conditions(counts, deeds) == best
            assert sum(victory.spend(counts, deeds)) <= deeds


def test_a_claim_needs_a_condition_and_gives_one_token():
    session = game()
    assert told(play(session, "claim", 2, *NONE)[:1]) == "Player 2 checks. No condition is met"
    give(session, "deeds", 0, 1)
    play(session, "claim", 2, *NONE, "not-yet")
    assert each(session, "claims") == [0, 0, 0, 0]
    play(session, "claim", 2, *NONE, "take-token")
    assert (each(session, "claims"), each(session, "deeds")) == ([0, 1, 0, 0], [0, 1, 0, 0])
    assert "One token a round" in told(play(session, "claim", 2, *TWO))


@pytest.mark.parametrize("answers", [(5, 2, 3), (6, 2, 3, "not-yet")])
def test_counts_are_remembered_without_the_token(answers):
    session = game()
    play(session, "claim", 2, *answers)
    play(session, "claim", 2)  # with the dials as they come up
    assert victory.counts_of(tribe(session, 2)) == answers[:3]


def test_the_assembly_starts_from_the_counts_of_the_claim():
    session = game()
    play(session, "claim", 3, 7, 2, 1)
    assert "Player 3: ●7 / 2 / 1" in told(play(session, "assembly"))


@pytest.mark.parametrize("count", [2, 3, 4])
def test_every_assembly_elects_as_the_rules_say(count):
    by_conditions = [NONE, ONE, TWO]
    for met in itertools.product((None, 0, 1, 2), repeat=count):
        for brenn in range(1, count + 1):
            session = game(count)
            give(session, "claims", *(int(one is not None) for one in met))
            asked = [one for one in met[brenn - 1 :] + met[: brenn - 1] if one is not None]
            counts = [number for one in asked for number in by_conditions[one]]
            following = then(session, "assembly", brenn, *counts)
            most = max(one or 0 for one in met)
            best = [id for id, one in enumerate(met, 1) if one == most and most]
            king = best[0] if len(best) == 1 else brenn if brenn in best else 0
            assert island_of(session.table).king == king
            if king:
                assert following == "end"
                play(session, "end")
                seats = session.table.all(Seat)
                assert [(one.number, one.score) for one in seats if one.rank == 1] == [(king, most)]
            else:
                assert each(session, "claims") == [0] * count
                assert island_of(session.table).round == 1


def test_a_tie_without_the_brenn_and_then_one_with():
    session = game(brenn=3)
    give(session, "claims", 1, 1, 1)
    notes = play(session, "assembly", 0, *ONE, *TWO, *TWO)
    assert "Player 1 and Player 2 tie, and none is the Brenn" in told(notes)
    give(session, "claims", 1, 0, 1)
    assert "elects Player 3 | The Brenn wins a tie" in told(
        play(session, "assembly", 0, *ONE, *ONE)
    )


def test_deeds_are_spent_in_the_best_way_and_kept():
    session = game()
    give(session, "deeds", 3, 3)
    give(session, "claims", 1, 1)
    assert "Player 1: ●4+2 / ●5+1 / 0" in told(play(session, "assembly", 3, 4, 5, 0, 6, 0, 3))
    assert (island_of(session.table).king, each(session, "deeds")) == (0, [3, 3, 0, 0])


def test_a_capital_without_a_chieftain_keeps_its_brenn():
    session = game(brenn=2)
    play(session, "assembly", 0)
    assert island_of(session.table).brenn == 2


def test_the_assembly_goes_on_to_the_crows_and_the_deal():
    session = game(3)
    assert then(session, "assembly") == "toss"
    assert then(session, "toss", "toss", 2) == "deal"
    assert island_of(session.table).counter
    play(session, "crows", "turn-over")
    assert not island_of(session.table).counter
    assert then(game(2), "assembly") == "deal"


@pytest.mark.parametrize(("count", "deal"), [(2, "draft 3 each, twice"), (4, "deal 4 each")])
def test_the_deal_reminds_the_brenn_to_open_with_a_card(count, deal):
    seen = []
    with pytest.raises(Refused):
        play(game(count), "deal", answer=lambda shown: seen.append(told(shown.lines)) or ["ok"])
    assert deal in seen[0]
    assert "Player 1 must open with a season card" in seen[0]


@pytest.mark.parametrize(
    ("rule", "before", "after"), [("all-deeds", 3, 0), ("one-deed", 3, 2), ("one-deed", 0, 0)]
)
def test_a_wipe_out(rule, before, after):
    session = game(wipe=rule)
    give(session, "deeds", 1, before)
    assert "places 2 clans" in told(play(session, "wipe", 2))
    assert each(session, "deeds") == [1, after, 0, 0]


def test_an_eleventh_deed_is_allowed_with_a_warning():
    session = game()
    give(session, "deeds", 6, 4)
    assert "box" not in WORDS.say(session.game.headline(session.table))
    assert "box has 10" in told(players.set_counter(session, tribe(session, 3), "deeds", 1))
    assert "box has 10" in WORDS.say(session.game.headline(session.table))
    assert sum(each(session, "deeds")) == 11


def test_players_who_hold_no_assembly_name_the_winner():
    session = game()
    play(session, "end", 3)
    assert [seat.rank for seat in session.table.all(Seat)] == [2, 2, 1, 2]


def test_the_brenn_and_the_round_can_be_corrected():
    session = game()
    play(session, "correct", 4, 3)
    assert (island_of(session.table).brenn, island_of(session.table).round) == (4, 3)


def test_the_rest_fight_on_when_the_festival_takes_the_instigators_only_clan():
    session = fight(1, 2, 2, festival=True)
    assert (each(session, "exposed"), acting(session)) == ([0, 2, 2], 2)


def test_citadels_fill_in_turn_without_the_instigator():
    session = fight(2, 3, 2, 2, citadels=3)
    for id, answer in ((2, "hide"), (3, "hide"), (4, "stay"), (2, "hide")):
        assert (island.step(session.table), acting(session)) == ("shelter", id)
        play(session, "shelter", answer)
    assert (island.step(session.table), acting(session)) == ("act", 1)
    assert each(session, "exposed") == [2, 1, 1, 2]


def test_the_citadel_step_ends_when_all_decline_in_a_row():
    session = fight(2, 2, 2, citadels=3)
    answers = ("stay", "hide", "stay", "stay")
    assert [then(session, "shelter", one) for one in answers] == ["shelter"] * 3 + [""]
    assert (island.step(session.table), acting(session)) == ("act", 1)


def test_the_instigator_cannot_take_the_citadels_that_are_left():
    session = fight(2, 1, citadels=3)
    play(session, "shelter", "hide")
    assert (island.step(session.table), each(session, "exposed")) == ("act", [2, 0])
    assert "clash ends" in told(play(session, "act"))


@pytest.mark.parametrize(
    ("crows", "order"), [("with-clock", [2, 4, 1, 2]), ("against-clock", [2, 1, 4, 2])]
)
def test_manoeuvres_go_as_the_crows_fly_among_the_exposed(crows, order):
    session = fight(3, 3, 0, 3, first=2, crows=crows)
    for id in order:
        assert acting(session) == id
        play(session, "act", "withdraw", 1)


@pytest.mark.parametrize(
    ("given", "left"),
    [
        (("clan2",), 1),
        (("card2",), 2),
        (("cards", "iron-mine", "apply"), 1),
        (("cards", "iron-mine", "hills"), 2),
        (("cards", "hills"), 2),
    ],
)
def test_what_an_attack_costs(given, left):
    session = fight(2, 2)
    play(session, "act", *given)
    assert (each(session, "exposed"), acting(session)) == ([2, left], 2)


@pytest.mark.parametrize("option", ["clan3", "card3", "clan1", "pass"])
def test_only_exposed_rivals_can_be_attacked_and_nobody_passes(option):
    with pytest.raises(Refused, match="not-allowed"):
        play(fight(2, 2, 0), "act", option)


@pytest.mark.parametrize("adds", [False, True])
def test_the_warlord_names_the_next_player_even_with_an_empty_reserve(adds):
    session, order = fight(3, 3, 3, 3), []
    for turn in range(6):
        if turn == 2:
            play(session, "act", "cards", "warlord", 1, adds, 1)
        order.append(acting(session))
        play(session, "act", "card2" if order[-1] == 1 else "card1")
    assert order == [1, 2, 1, 2, 3, 4]
    assert each(session, "exposed") == [3 + adds, 3, 3, 3]


def test_the_highlands_change_who_starts_but_not_who_pays_for_the_festival():
    session = fight(2, 2, 2, festival=True)
    play(session, "act", "cards", "highlands", 3)
    assert (each(session, "exposed"), acting(session)) == ([1, 2, 2], 3)


def test_a_clash_with_no_rival_lets_its_player_withdraw():
    session = fight(3, 0)
    play(session, "act", "withdraw", 2)
    assert acting(session) == 1
    assert "clash ends" in told(play(session, "act", "withdraw"))
    assert not acting(session)


def test_a_clash_can_start_where_its_instigator_is_absent():
    session = fight(0, 1, 1, festival=True)
    assert (each(session, "exposed"), acting(session)) == ([0, 1, 1], 2)


def test_a_tale_may_remove_only_the_enemy_or_bring_in_clans():
    session = fight(1, 1, 0)
    play(session, "act", "tale", 1, 0, 0)
    assert acting(session) == 1
    play(session, "act", "tale", 1, 0, 2)
    assert acting(session) == 3


def test_the_exposed_end_the_clash_without_the_sheltered():
    session = fight(2, 2, 1, citadels=1)
    play(session, "shelter", "stay")
    play(session, "shelter", "hide")
    play(session, "act", "peace")
    assert (island.step(session.table), each(session, "exposed")) == ("", [0, 0, 0])


def test_up_and_down_correct_the_exposed_clans_and_the_turn_follows():
    session = fight(2, 2, 2)
    give(session, "exposed", 0)
    assert acting(session) == 2


def test_statistics():
    session = fight(3, 3, festival=True)
    play(session, "act", "clan2")
    play(session, "act", "card1")
    play(session, "act", "cards", "iron-mine")
    give(session, "deeds", 2)
    play(session, "peace")
    play(session, "wipe", 1)
    give(session, "claims", 0, 1)
    play(session, "assembly", 2, *NONE)
    figures = stats.figures(session.table, players.moves_made(session))
    assert list(figures[1].values()) == [2, 0, 0, 1, 2, 1, 1]
    assert list(figures[2].values()) == [0, 1, 1, 0, 1, 2, 0]


def test_statistics_count_no_corrected_deed_and_no_clash_that_was_never_entered():
    session = game()
    give(session, "deeds", 2, 1)
    give(session, "deeds", 1)
    assert stats.figures(session.table, players.moves_made(session))[1] == {"deeds": 1, "claims": 0}


def test_clans_lost_to_a_tale_count():
    session = fight(3, 3, 1)
    play(session, "act", "tale", 4, 1, 1)
    figures = stats.figures(session.table, players.moves_made(session))
    assert [figures[seat]["fallen"] for seat in (1, 2, 3)] == [0, 2, 0]


@pytest.mark.parametrize("seed", range(20))
def test_random_clashes_always_have_a_next_step(seed):
    rng = random.Random(seed)
    session = players.start("inis", answer=players.at_random(rng))
    for _ in range(200):
        step, before = island.step(session.table), each(session, "exposed")
        if step and rng.random() < 0.7:
            play(session, step, answer=players.at_random(rng))
            first = island_of(session.table).first
            if step == "shelter":
                assert each(session, "exposed")[first - 1] == before[first - 1]
        elif players.random_step(session, rng) and rng.random() < 0.2:
            session.undo()
            session.redo()
            session = players.resumed(session)
        exposed = each(session, "exposed")
        assert bool(island.step(session.table)) == any(exposed)
        assert all(0 <= clans <= 12 for clans in exposed)
        assert not acting(session) or exposed[acting(session) - 1]
        assert island_of(session.table).free >= 0
        assert 1 <= island_of(session.table).brenn <= len(exposed)
