"""Bohnaparte's rules. The expected values are model-worked from the rulebook."""

import itertools
import random
from functools import partial

import pytest

from support import players
from support.players import play, results, then
from tallybox_engine.ask import Choice, Refused
from tallybox_engine.games.bohnaparte import battle, holdings, realm, stats
from tallybox_engine.games.bohnaparte.realm import BEANS, Prince, war_of
from tallybox_engine.moves import ending_due
from tallybox_host.words.wordbook import words_for

WORDS = words_for("bohnaparte")
CAVALRY = battle.CAVALRY


def game(*holdings, count=4, variant="standard", passes=4, camp=0, purse=True, money=5):
    """Each holding is one prince's lands beside the camp, in the letters of realm.py."""
    session = players.start("bohnaparte", count, variant, passes, camp, purse, 1)
    table = session.table
    for prince, lands in zip(table.all(Prince), holdings, strict=False):
        for land in lands:
            realm.gain(war_of(table), prince, land)
    for prince in table.all(Prince):
        prince.coins = money * purse
    table.commit()
    return session


def prince(session, id):
    return session.table.get(Prince, id)


def screens(session, name, *given):
    """Make a move, and return the text of each question that a player sees."""
    given, seen = list(given), []

    def answer(question):
        if isinstance(question, Choice):
            phrases = [question.title, *question.lines, *map(question.label, question.values)]
            answers = [given.pop(0)] if given else players.likely(question)
        else:
            answers = [given.pop(0) if given else dial.start for dial in question.dials]
            phrases = [question.title, *(question.preview(*answers) if question.preview else [])]
        seen.append(" | ".join(map(WORDS.say, phrases)))
        return answers

    play(session, name, answer=answer)
    assert not given
    return seen


def test_pressing_a_gives_four_players_with_a_camp_and_no_coins():
    table = players.start("bohnaparte").table
    assert [(one.lands, one.coins, one.points) for one in table.all(Prince)] == [("a", 0, 0)] * 4
    war = war_of(table)
    assert (war.forts, war.horses, war.passes, war.turn, war.purse) == (True, False, 4, 1, True)


@pytest.mark.parametrize(
    ("variant", "purchases", "kinds"),
    [
        ("standard", {"depot", "fortress"}, "qi"),
        ("cavalry", {"merchant"}, "pw"),
        ("mixed", {"depot", "fortress", "merchant"}, "qipw"),
    ],
)
def test_each_variant_has_its_own_cards(variant, purchases, kinds):
    session = game(variant=variant)
    assert set(session.game.offered(session.table)) & {"depot", "fortress", "merchant"} == purchases
    assert set(realm.kinds(war_of(session.table))) == set("afvcsm" + kinds)


# The coins for 0 to 11 cards.
PRICES = {
    6: "002333333333",
    8: "001234444444",
    10: "001123444444",
    12: "001122344444",
    14: "000112344444",
    16: "000112234444",
    18: "000111223444",
    20: "000011223344",
}


@pytest.mark.parametrize("bean", BEANS)
def test_every_field_pays_by_the_bean_table(bean):
    paid = [holdings.HARVEST.solve(bean=bean, cards=cards)["coins"] for cards in range(21)]
    assert "".join(map(str, paid)) == PRICES[bean].ljust(21, PRICES[bean][-1])


def test_a_harvest_lists_the_bean_table_and_pays_anyone_at_any_time():
    session = game(money=0)
    seen = screens(session, "harvest", 3, 18, 8)
    assert "3-5 cards: 1 coin | 6-7 cards: 2 coins | 8 cards: 3 coins | 9+ cards: 4" in seen[-1]
    assert [one.coins for one in session.table.all(Prince)] == [0, 0, 3, 0]


def test_a_lone_bean_pays_nothing_and_is_not_recorded():
    session = game()
    with pytest.raises(Refused):
        play(session, "harvest", 1, 8, 1, "ok")
    assert not session.undo_at


@pytest.mark.parametrize(
    ("attack", "bean", "land", "fortress", "cannon", "strengths", "winner"),
    [
        (18, 18, "farm", False, False, (18, 18), "defender"),
        (18, 14, "farm", False, False, (18, 14), "attacker"),
        (8, 6, "farm", False, False, (8, 6), "attacker"),
        (14, 14, "village", False, False, (14, 16), "defender"),
        (14, 6, "village", False, False, (14, 16), "defender"),
        (18, 12, "village", True, False, (18, 16), "attacker"),
        (18, 16, "village", True, False, (18, 18), "defender"),
        (18, 16, "village", True, True, (18, 18), "attacker"),
        (16, 6, "village", False, True, (16, 16), "attacker"),
        (20, 16, "city", True, False, (20, 18), "attacker"),
        (20, 18, "city", True, True, (20, 20), "defender"),
        (20, 20, "city", False, True, (20, 20), "defender"),
        (20, 20, "farm", True, True, (20, 22), "defender"),
        (14, 14, "farm", False, True, (14, 14), "defender"),
        ("cavalry", 6, "forest", False, False, (17, 17), "defender"),
        ("cavalry", 6, "forest", False, True, (17, 17), "defender"),
        ("cavalry", 6, "city", False, False, (17, 18), "defender"),
        ("cavalry", 16, "village", False, False, (17, 16), "attacker"),
    ],
)
def test_worked_battles(attack, bean, land, fortress, cannon, strengths, winner):
    result = battle.solve(attack, bean, land, fortress, cannon)
    assert (result["attack"], result["defence"], result["winner"]) == (*strengths, winner)


@pytest.mark.parametrize("kind", "afvcsmiqpw")
def test_every_battle_in_a_game_ends_as_the_rules_say(kind):
    for attack, bean, fort, cannon in itertools.product(BEANS, BEANS, (0, 1), (0, 1)):
        defence = max(bean + 2 * fort, {"v": 16, "c": 18, "w": 17}.get(kind, 0))
        tie_wins = cannon and (kind in "vc" or fort) and attack != 20
        won = attack > defence or bool(attack == defence and tie_wins)
        land = kind.upper() if fort else kind
        session = game("i" * cannon, land, variant="mixed")
        given = [kind, "2" + land, attack, bean]

        def answer(question, given=given):
            return players.likely(question) if question.lines else [given.pop(0)]

        play(session, "battle", answer=answer)
        assert prince(session, 1).lands == "a" + "i" * cannon + land * won
        assert len(prince(session, 2).lands) == 2 - won
        assert prince(session, 1).coins == 4
        result = battle.solve(attack, bean, realm.NAMES[kind], fort, cannon)
        assert (result["defence"], result["winner"] == "attacker") == (defence, won)


@pytest.mark.parametrize(
    ("land", "plain", "with_cannon"),
    [("f", 8, 8), ("F", 10, 8), ("v", 18, 16), ("c", 20, 18), ("w", 18, 18), ("C", 20, 18)],
)
def test_the_least_bean_that_can_win(land, plain, with_cannon):
    assert (battle.least_bean(land, False), battle.least_bean(land, True)) == (plain, with_cannon)


def test_a_retry_goes_straight_to_the_beans_and_costs_another_coin():
    session = game("", "f")
    assert then(session, "battle", "f", "2f", 18, 18, "retry") == "retry"
    assert (prince(session, 1).coins, prince(session, 2).lands) == (4, "af")
    assert then(session, "retry", 18, 14, "other") == "another"
    assert (prince(session, 1).coins, prince(session, 1).lands) == (3, "af")
    assert prince(session, 2).lands == "a"
    with pytest.raises(Refused):
        play(session, "retry")


def test_the_last_coin_offers_no_further_attack():
    assert screens(game(money=1), "battle", "f", "0f", 8, 8)[-1].endswith("wins | Done: apply")


def test_a_land_that_was_never_recorded_costs_no_recorded_points():
    session = game("", "c")
    play(session, "battle", "f", "2f", "anyway", "no", 20, 6, "done")
    assert (prince(session, 1).points, prince(session, 2).points) == (1, 3)


def test_a_land_that_was_entered_with_up_costs_its_points():
    session = game("", "c")
    players.set_counter(session, prince(session, 2), "points", 4)
    play(session, "battle", "f", "2f", "anyway", "no", 20, 6, "done")
    assert prince(session, 2).points == 3


def test_naming_another_attacker_collects_the_monasteries_on_the_way():
    session = game("m", "m", "mm", "m", money=0)
    seen = screens(session, "battle", "who", 3, "f", 1, 2, "0f", 20, 6, "done")
    assert [text.split(" | ")[0] for text in seen[3:5]] == [
        "Player 2: monastery coins",
        "Player 3: monastery coins",
    ]
    assert [prince(session, id).coins for id in (1, 2, 3, 4)] == [0, 1, 1, 0]
    figures = stats.figures(session.table, players.moves_made(session))
    assert (figures[3]["attacks"], figures[2]["earned"]) == (1, 1)


def test_spent_cavalry_is_queried_before_the_defender_shows_a_bean():
    seen = screens(game("t", variant="cavalry"), "battle", "f", "0f", CAVALRY, "anyway")
    assert "no ready cavalry" in seen[3] and seen[4].startswith("Defence bean")


def test_results_that_wait_for_a_say_so():
    session = game()
    assert screens(session, "battle", "f", "0f", 20, 6)[-1].startswith("Apply? Farm")
    assert "End now? Player 1 wins" in screens(session, "end")[0]


def test_statistics_leave_out_what_was_never_entered():
    session = game(purse=False)
    players.set_counter(session, prince(session, 2), "points", 4)
    assert stats.figures(session.table, players.moves_made(session))[2] == {}


def test_the_report_gives_the_reason():
    seen = screens(game("", "V"), "battle", "v", "2V", 18, 12)
    assert seen[2].startswith("Attack: needs 18+")
    assert "TAKEN" in seen[-1]
    assert "Bean 12 +2, raised to 16" in seen[-1]


def test_the_defence_is_not_asked_when_the_floor_decides():
    seen = screens(game(), "battle", "c", "0c", 18)
    assert len(seen) == 4
    assert "HOLDS" in seen[-1]


def test_a_swamp_reminds_both_sides_of_the_ban_on_depots():
    seen = screens(game(), "battle", "s", "0s", 12, 10)
    assert ["no depot" in screen for screen in seen[2:4]] == [True, True]


def test_an_attack_without_a_coin_needs_a_harvest_or_a_confirmation():
    session = game(money=0)
    with pytest.raises(Refused):
        play(session, "battle", "f", "0f", "cancel")
    play(session, "battle", "f", "0f", "anyway", 8, 6, "done")
    assert (prince(session, 1).coins, prince(session, 1).lands) == (0, "af")
    play(session, "harvest", 1, 18, 3)
    play(session, "battle", "f", "0f", 8, 6, "done")
    assert (prince(session, 1).coins, prince(session, 1).lands) == (0, "aff")


def test_players_who_leave_coins_on_the_table_are_never_asked_for_them():
    session = game(purse=False)
    play(session, "battle", "f", "0f", 8, 6, "other")
    assert [one.field for one in players.counters(session) if not one.fixed] == ["points"] * 4
    assert prince(session, 1).points == 1


def test_land_that_the_device_missed_can_still_be_taken():
    session = game()
    players.set_counter(session, prince(session, 2), "points", 5)
    play(session, "battle", "c", "2c", "anyway", "yes", 20, 16, "done")
    assert (prince(session, 1).lands, prince(session, 1).points) == ("aC", 4)
    assert (prince(session, 2).lands, prince(session, 2).points) == ("a", 1)


def test_naming_another_attacker_catches_up_the_turns():
    session = game("t", "t", "t", "t", variant="cavalry")
    play(session, "battle", "who", 3, "f", "0f", CAVALRY, 16, "done")
    assert war_of(session.table).turn == 3
    assert [one.lands for one in session.table.all(Prince)] == ["at", "ap", "apf", "at"]


def test_a_fortified_city_moves_four_points():
    session = game("", "Cf")
    play(session, "battle", "c", "2C", 20, 6, "done")
    assert (prince(session, 1).points, prince(session, 2).points) == (4, 1)


@pytest.mark.parametrize(
    ("given", "lands"),
    [
        (("w", "0w", CAVALRY, "bean-round", 18, 10), "atw"),
        (("f", "0f", CAVALRY, 18, "bean-round", 12, 12), "at"),
        (("c", "0c", CAVALRY, "bean-round", 6), "at"),
        (("v", "0v", CAVALRY, 16), "apv"),
    ],
)
def test_one_coin_covers_both_rounds_and_only_beaten_cavalry_is_spent(given, lands):
    session = game("p", variant="cavalry")
    play(session, "battle", *given, "done")
    assert (prince(session, 1).lands, prince(session, 1).coins) == (lands, 4)


def test_one_cavalry_fights_in_an_attack_and_another_in_the_next():
    session = game("pp", variant="cavalry")
    seen = screens(session, "battle", "f", "0f", CAVALRY, 20, "bean-round", 6, 6, "retry")
    assert ["| Cavalry" in seen[at] for at in (2, 5)] == [True, False]
    play(session, "retry", CAVALRY, 20, "bean-round", 6, 6, "retry")
    assert prince(session, 1).lands == "att"
    with pytest.raises(Refused):
        play(session, "retry", CAVALRY, 6, "cancel")


def test_spent_cavalry_changes_hands_spent_and_recovers_in_its_new_owners_turn():
    session = game("", "t", count=3, variant="cavalry")
    play(session, "battle", "p", "2t", 20, 6, "done")
    for lands in ("at", "at", "ap"):
        seen = screens(session, "turn")
        assert prince(session, 1).lands == lands
    assert "cavalry recovers" in seen[0]


def test_monasteries_pay_as_the_turn_starts():
    session = game("", "mmm")
    assert "Turn up 3 cards" in screens(session, "turn", 2)[0]
    assert prince(session, 2).coins == 7
    assert screens(session, "turn") == []


def test_farms_add_to_the_cards_shown_and_villages_to_those_drawn():
    session = game("fFvv")
    assert realm.cards(prince(session, 1)) == (4, 5)
    assert realm.cards(prince(session, 2)) == (2, 3)


@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_one_depot_each_holds_a_bean_for_every_player(count):
    session = game(count=count, money=6)
    assert f"holds {count} beans" in screens(session, "depot", 3)[-1]
    assert (prince(session, 3).depot, prince(session, 3).coins) == (True, 3)
    with pytest.raises(Refused, match="one-each"):
        play(session, "depot", 3)


def test_a_merchant_needs_a_forest_only_when_bought():
    session = game("", "w", variant="cavalry", money=6)
    with pytest.raises(Refused):
        play(session, "merchant", 1, "cancel")
    play(session, "merchant", 2, "buy")
    play(session, "battle", "w", "2w", 20, 6, "done")
    assert (prince(session, 2).merchant, prince(session, 2).coins) == (True, 3)
    with pytest.raises(Refused, match="one-each"):
        play(session, "merchant", 2)


def test_a_fortress_empties_a_quarry_and_is_worth_a_point():
    session = game("qc")
    play(session, "fortress", 1, "e")
    one = prince(session, 1)
    assert (sorted(one.lands), one.coins, one.points) == (["E", "a", "c"], 3, 5)


@pytest.mark.parametrize(
    ("holdings", "builder", "money", "why"),
    [
        (("e",), 1, 5, "no full quarry"),
        (("", "q"), 2, 5, "own turn"),
        (("q",), 1, 1, "has 1 coin, and this costs 2"),
        (("q", "FVC"), 1, 5, "All 3"),
    ],
)
def test_a_fortress_against_the_bookkeeping_says_why(holdings, builder, money, why):
    session = game(*holdings, money=money)
    assert why in screens(session, "fortress", builder, "anyway", "a")[1]
    assert "A" in prince(session, builder).lands


def test_a_land_has_one_fortress_at_most():
    with pytest.raises(Refused, match="not-allowed"):
        play(game("qC"), "fortress", 1, "C")


def test_anything_held_can_be_corrected():
    session = game("f")
    play(session, "lands", 1, "add", "q", 1, True, True)
    play(session, "lands", 1, "f", 3, False)
    play(session, "lands", 1, "depot")
    play(session, "lands", 3, "a", 0, False)
    one, three = prince(session, 1), prince(session, 3)
    assert (one.lands, one.points, one.depot, one.coins) == ("aE", 2, True, 5)
    assert (three.lands, three.points) == ("f", 1)
    play(session, "lead", 4)
    assert war_of(session.table).turn == 4


@pytest.mark.parametrize("camp", [0, 1, 2])
def test_points_count_lands_and_fortresses_but_not_coins(camp):
    assert prince(game("cCve", camp=camp, money=9), 1).points == 9 + camp


def test_a_twelfth_land_ends_the_game_but_the_most_points_win():
    session = game("ffffvvvsssm", "ccccf")
    play(session, "lands", 1, "a", 0, False)
    play(session, "lands", 2, "a", 0, False)
    assert not realm.endings(session.table)
    play(session, "battle", "m", "0m", 20, 6, "done")
    assert realm.endings(session.table)
    play(session, "end", "end-now")
    assert results(session) == [(2, 12), (1, 13), (3, 0), (3, 0)]


def test_only_the_last_land_lost_ends_the_game():
    session = game("", "f")
    play(session, "battle", "a", "2a", 20, 6, "done")
    assert not realm.endings(session.table)
    play(session, "battle", "f", "2f", 20, 6, "done")
    assert realm.endings(session.table)


@pytest.mark.parametrize("passes", [3, 4, 5])
def test_the_last_pass_of_the_deck_ends_the_game_after_the_battle_in_hand(passes):
    session = game(passes=passes)
    for _ in range(passes):
        assert not realm.endings(session.table)
        play(session, "deck")
    assert realm.endings(session.table)
    play(session, "end", "go-on")
    with pytest.raises(Refused, match="not-allowed"):
        play(session, "battle", "f", "0f", 8, 8, "retry")
    assert then(session, "battle", "f", "0f", 10, 8, "done") == "end"
    play(session, "end", "go-on")
    assert then(session, "battle", "f", "0f", 10, 8, "other") == "another"


def test_play_on_at_no_lands_is_not_asked_again_and_hides_no_other_ending():
    session = game()
    play(session, "battle", "a", "2a", 20, 6, "done")
    play(session, "end", "go-on")
    assert then(session, "battle", "f", "0f", 10, 8, "other") == "another"
    assert not ending_due(session.game, session.table)
    play(session, "deck", 4)
    assert ending_due(session.game, session.table)
    assert screens(session, "end", "go-on")[0].startswith("The deck is done")
    play(session, "lands", 2, "add", "f", 2, False)
    assert not ending_due(session.game, session.table)


def test_play_on_at_twelve_lands_covers_the_thirteenth():
    session = game("f" * 11)
    play(session, "end", "go-on"), play(session, "battle", "f", "0f", 10, 8, "done")
    assert not ending_due(session.game, session.table)


@pytest.mark.parametrize(
    ("answers", "coins", "lands"), [(["new-turn", 1], 4, "ampff"), (["same-turn"], 3, "amtff")]
)
def test_a_second_battle_of_one_player_may_be_a_round_later(answers, coins, lands):
    session = game("mt", variant="cavalry")
    play(session, "battle", "f", "0f", 10, 8, "done")
    play(session, "battle", "f", *answers, "0f", 10, 8, "done")
    assert (prince(session, 1).coins, prince(session, 1).lands) == (coins, lands)


@pytest.mark.parametrize(("lands", "move"), [("m", "another"), ("f", "battle")])
def test_nobody_is_asked_about_a_new_turn_if_it_is_known_or_changes_nothing(lands, move):
    session = game(lands)
    play(session, "battle", "f", "0f", 10, 8, "done")
    assert not any("new turn" in seen for seen in screens(session, move, "f", "0f", 10, 8))


def test_up_and_down_alone_give_a_result_and_a_tie_is_shared():
    session = players.start("bohnaparte")
    for id, points in ((1, 7), (2, 9), (4, 9)):
        players.set_counter(session, prince(session, id), "points", points)
    play(session, "end")
    assert results(session) == [(3, 7), (1, 9), (4, 0), (1, 9)]


def test_statistics():
    session = game("q", "f", money=0)
    players.set_counter(session, prince(session, 1), "coins", 2)
    play(session, "harvest", 1, 8, 5)
    play(session, "battle", "f", "2f", 8, 8, "retry")
    play(session, "retry", 10, 8, "done")
    play(session, "battle", "v", "0v", 20, 8, "done")
    play(session, "fortress", 1, "f")
    figures = stats.figures(session.table, players.moves_made(session))
    assert list(figures[1].values()) == [6, 1, 3, 2, 0, 0, 1]
    assert list(figures[2].values()) == [0, 0, 0, 0, 1, 1, 0]


@pytest.mark.parametrize("seed", range(20))
def test_points_follow_lands_through_random_play(seed):
    rng = random.Random(seed)
    answer = players.at_random(rng)
    session = players.start("bohnaparte", answer=answer)
    names, following = session.game.offered(session.table) + ["battle"] * 5, ""

    def honest(question):
        """Never name an owner whom the device does not believe."""
        values = getattr(question, "values", [])
        known = [one for one in values if not WORDS.say(question.label(one)).startswith("(")]
        if values and not known:
            raise Refused()
        return [rng.choice(known)] if known else answer(question)

    for _ in range(150):
        name = "retry" if following == "retry" else rng.choice(names)
        before, following = sum(len(one.lands) for one in session.table.all(Prince)), ""
        try:
            notes, ask = players.answered(partial(session.play, name), answer=honest)
        except Refused:
            continue
        following = ask.then
        if rng.random() < 0.1:
            session.undo()
            session.redo()
            session = players.resumed(session)
        princes, war = session.table.all(Prince), war_of(session.table)
        if name != "lands":
            settled = notes[0][0] == "took" and notes[0][3] == "nobody"
            assert sum(len(one.lands) for one in princes) == before + settled
        assert 1 <= war.turn <= len(princes)
        for one in princes:
            assert one.points == realm.worth(war, one.lands)
            assert one.coins >= 0
