"""Tenno's rules on the engine. The expected outcomes are model-worked from the rulebook."""

import itertools
import random

import pytest

from support import players
from tallybox_engine.ask import Refused
from tallybox_engine.games.tenno import GAME, stats
from tallybox_engine.games.tenno.cards import CARDS, GEISHA, MONK, NAMES, NINJA, RONIN, SHOGUN
from tallybox_engine.games.tenno.clans import Clan, on_turn
from tallybox_engine.moves import ending_due
from tallybox_engine.table import Seat
from tallybox_host.words.wordbook import LANGUAGES, words_for

solve = GAME.resolvers[0].solve
ATTACKERS = [card for card in CARDS if card != SHOGUN]
DONE = PASS = WHO = 0  # the grid's last cell


class Table:
    """A game, with the screens of its latest move as English text."""

    def __init__(self, count=4, oldest=1):
        self.session = players.start("tenno", count, oldest)
        self.clans = [None, *self.session.table.all(Clan)]

    def play(self, name, *given):
        given, self.screens = list(given), []
        say = words_for("tenno").say

        def answer(question):
            lines = getattr(question, "lines", ())
            self.score = tuple(getattr(question, "score", ()))
            self.screens.append([say(phrase) for phrase in (question.title, *lines)])
            if not given:
                return players.likely(question)
            return [given.pop(0) for _ in getattr(question, "dials", [0])]

        notes = players.play(self.session, name, answer=answer)
        assert not given
        return notes

    def bout(self, attack, seat, defence, *more):
        whom = [self.clans[seat].id] if len(self.clans) > 3 else []
        self.play("bout", attack, *whom, defence, *more)
        return self.screens[-1]

    def set_losses(self, seat, count):
        players.set_counter(self.session, self.clans[seat], "lost", count)

    def column(self, field):
        return [getattr(clan, field) for clan in self.clans[1:]]

    def turn(self):
        return on_turn(self.session.table).seat

    def decided(self):
        return bool(GAME.decided(self.session.table))

    def ranking(self):
        return [(seat.rank, seat.score) for seat in self.session.table.all(Seat)]


@pytest.mark.parametrize(
    ("attack", "defence", "monk", "expected"),
    [
        ("3", "1", False, "attacker stays captured 1"),
        ("1", "3", False, "defender discarded stays 0"),
        ("2", "2", False, "none discarded discarded 0"),
        ("ninja", "7", False, "attacker stays captured 7"),
        ("ninja", "8", False, "none discarded discarded 0"),
        ("monk", "ninja", False, "attacker stays captured 4"),
        ("ninja", "9", False, "defender discarded stays 0"),
        ("9", "shogun", False, "defender captured stays 9"),
        ("ninja", "shogun", False, "defender captured stays 4"),
        ("geisha", "1", False, "attacker discarded captured 1"),
        ("9", "geisha", False, "defender discarded discarded 0"),
        ("geisha", "geisha", True, "none discarded discarded 0"),
        ("geisha", "shogun", True, "attacker discarded captured 10"),
        ("9", "7", True, "none discarded discarded 0"),
        ("7", "3", True, "attacker stays captured 3"),
        ("ronin", "monk", True, "attacker stays captured 5"),
        ("ronin", "ninja", True, "none discarded discarded 0"),
    ],
)
def test_worked_bouts(attack, defence, monk, expected):
    result = solve(attack=attack, defence=defence, monk=monk)
    keys = ("winner", "attack_card", "defence_card", "points")
    assert " ".join(str(result[key]) for key in keys) == expected


def test_a_geisha_is_one_stronger_even_than_a_shogun_with_a_monk():
    result = solve("geisha", "shogun", True)
    assert (result["attack"], result["defence"]) == (13, 12)


# A row for each attacker and a column for each defender, in the order of NAMES: who wins.
ALONE = """
    = d d d d d d d d d d
    a = d d d d d d d d d
    a a = d d d d d d d d
    a a a a a a a = d d d
    a a a a = d d d d d d
    a a a a a = d d d d d
    a a a a a a = d d d d
    a a a a a a a = d d d
    a a a a a a a a = d d
    a a a a a a a a a a =
"""
WITH_MONK = """
    d d d d d d d d d d d
    d d d d d d d d d d d
    = d d d d d d d d d d
    a a a a a = d d d d d
    a a = d = d d d d d d
    a a a = a d d d d d d
    a a a a a d d d d d d
    a a a a a = d d d d d
    a a a a a a = d d d d
    a a a a a a a a a a =
"""


def winner_by_table(attack, defence, monk):
    mark = (WITH_MONK if monk else ALONE).split()[ATTACKERS.index(attack) * 11 + defence - 1]
    return {"a": "attacker", "d": "defender", "=": "none"}[mark]


def test_every_bout_in_the_resolver_and_in_a_game():
    for attack, defence, monk in itertools.product(ATTACKERS, CARDS, (False, True)):
        winner = winner_by_table(attack, defence, monk)
        result = solve(NAMES[attack - 1], NAMES[defence - 1], monk)
        assert result["winner"] == winner

        matters = winner_by_table(attack, defence, True) != winner_by_table(attack, defence, False)
        table = Table(2)
        table.bout(attack, 2, defence, *(["yes" if monk else "no"] if matters else []))
        assert any("monk?" in screen[0] for screen in table.screens) == matters
        points = [
            defence * (winner == "attacker"),
            attack * (defence == SHOGUN and attack != GEISHA),
        ]
        assert table.column("pts") == points
        assert result["points"] == sum(points)
        losses = [
            winner != "attacker" or attack == GEISHA,
            winner != "defender" or defence == GEISHA,
        ]
        assert table.column("lost") == losses
        assert [result[key] != "stays" for key in ("attack_card", "defence_card")] == losses


@pytest.mark.parametrize(
    ("attack", "defence", "screen"),
    [
        (9, 1, "Player 1 captures the 1; Player 3 refills; Player 1 may exchange"),
        (1, 3, "Player 1 discards the 1; Player 1 refills; Player 3 looks at a card"),
        (2, 2, "Tie: both discard; Both refill"),
        (9, SHOGUN, "Player 3 captures the 9; Player 1 refills; Player 3 looks at a card"),
        (GEISHA, 1, "Player 1 captures the 1; The geisha is discarded; Both refill"),
        (9, GEISHA, "Geisha wins, both discard; Both refill; Player 3 looks at a card"),
        (7, RONIN, "Player 1 captures the ronin; Player 3 refills; Player 1 may exchange"),
        (3, RONIN, "Player 1 discards the 3; Player 1 refills; Player 3 looks at a card"),
    ],
)
def test_the_result_says_what_everyone_does_and_the_turn_passes(attack, defence, screen):
    table = Table()
    assert "; ".join(table.bout(attack, 3, defence)) == screen
    assert table.turn() == 2


def test_the_shogun_cannot_attack():
    with pytest.raises(Refused, match="shogun-waits"):
        Table().play("bout", SHOGUN)
    assert not GAME.resolvers[0].inputs[0][1].allows("shogun")


def test_the_monk_stays_and_helps_again():
    table = Table()
    table.bout(9, 4, 7, "yes")
    assert table.score == (9, 9)
    table.bout(9, 4, 8, "yes")
    assert table.score == (9, 10)
    assert table.column("lost") == [1, 1, 0, 1]


def test_a_ronin_who_tied_still_gives_a_second_attack():
    table = Table()
    table.bout(RONIN, 2, NINJA, "yes", "again")
    assert table.turn() == 1
    table.session = players.resumed(table.session)
    assert table.bout(9, 3, 1)[1:] == [
        "Player 1, Player 2 and Player 3 refill",
        "Strength 9 against 1",
    ]
    assert table.turn() == 2


def test_the_second_attack_needs_another_card_and_another_target():
    table = Table()
    table.bout(RONIN, 2, 8, "again")
    with pytest.raises(Refused, match="same-target"):
        table.bout(9, 2, 8)
    with pytest.raises(Refused, match="ronin-once"):
        table.play("bout", RONIN)
    table.bout(9, 3, 8)
    assert table.column("pts") == [8, 0, 0, 0]


def test_losing_the_ronin_forfeits_the_exchange():
    table = Table()
    table.bout(RONIN, 2, SHOGUN, "again")
    after = table.bout(NINJA, 3, 7)[1:-1]
    assert after == ["Player 1 and Player 3 refill", "Player 2 looks at a card"]
    assert table.column("pts") == [7, 6, 0, 0]


def test_the_second_attack_can_be_declined_at_once_or_later():
    at_once, later = Table(), Table()
    at_once.bout(RONIN, 2, 1, "stop")
    later.bout(RONIN, 2, 1, "again")
    later.play("bout", PASS)
    for table in (at_once, later):
        assert table.screens[-1][1:] == ["Player 2 refills", "Player 1 may exchange"]
        assert table.turn() == 2


def test_the_eighth_loss_plays_on_and_the_ninth_ends_the_game():
    table = Table(2)
    table.set_losses(2, 7)
    assert "Player 2 refills" in table.bout(9, 2, 1)
    assert not table.decided()
    assert "Player 2 may shuffle 2" in table.bout(9, 1, 2)
    assert table.bout(9, 2, 3)[1:] == ["Player 2 cannot refill", "The game ends"]
    assert table.decided()
    table.play("end", "by-bouts")
    assert table.ranking() == [(1, 4), (2, 2)]


def test_the_end_waits_for_the_second_attack():
    table = Table()
    table.set_losses(1, 8)
    table.bout(RONIN, 2, 9, "again")
    assert not table.decided()
    table.bout(9, 3, 1)
    assert table.decided()


def test_only_tied_leaders_add_their_cards_and_may_share_the_win():
    table = Table()
    left = [1, 2, SHOGUN, DONE, NINJA, 9, GEISHA, DONE]
    table.play("end", "by-totals", 20, 20, 19, 5, *left)
    assert table.ranking() == [(1, 33), (1, 33), (3, 19), (4, 5)]


def test_the_tie_break_asks_nothing_when_every_bout_was_entered():
    table = Table(2)
    table.bout(9, 2, 3)
    table.bout(9, 1, 3)
    table.bout(2, 2, 8)
    table.play("end", "by-bouts", "show")
    assert len(table.screens) == 2
    assert table.ranking() == [(2, 3 + 55 - 3 - 2), (1, 3 + 55 - 3)]


def test_players_who_entered_no_bouts_count_their_prisoners():
    table = Table(2)
    table.set_losses(1, 9)
    assert table.decided()
    table.play("end", "by-cards", NINJA, 9, 9, DONE, SHOGUN, DONE)
    assert table.ranking() == [(1, 22), (2, 10)]


def test_scores_show_only_after_a_confirmation_and_can_be_corrected():
    table = Table(3)
    with pytest.raises(Refused):
        table.play("scores")
    assert len(table.screens) == 1
    assert table.play("scores", "show") == [("looked",)]
    assert table.play("totals", 5, 0, 7) == [("corrected",)]
    assert table.column("pts") == [5, 0, 7]


def test_entering_the_totals_shows_no_hidden_score_even_after_a_ninth_loss():
    table, starts = Table(2), []
    table.bout(9, 2, 7)

    def answer(question):
        starts.append([dial.start for dial in question.dials])
        return [1, 2]

    players.play(table.session, "end", "by-totals", answer=answer)
    table.session.undo()
    table.set_losses(2, 9)
    players.play(table.session, "end", "by-totals", answer=answer)
    assert starts == [[0, 0], [0, 0]]


def test_a_tie_after_a_ninth_loss_that_was_only_dialled_shows_no_score_before_the_result():
    table = Table(2)
    table.bout(9, 2, 7), table.bout(9, 1, 7)
    table.set_losses(2, 9)
    table.play("end", "by-bouts", DONE)
    assert table.session.table.root.over and "7" not in str(table.screens)


def test_a_tie_after_a_ninth_loss_in_a_bout_shows_nothing_that_b_could_leave():
    table = Table(3)
    for card in (1, 2, 3, NINJA, MONK, RONIN, 7, 8, 9):  # which the third clan loses
        table.session.table.all(Clan)[2].lose(card)
    table.session.table.commit()
    table.play("end", "by-bouts")
    assert table.session.table.root.over and len(table.screens) == 1


def test_a_look_that_is_left_with_b_is_in_the_history(player):
    player.start("tenno")
    player.press("b")
    player.choose("Look at the scores")
    player.choose("Show")
    player.expect("Points for prisoners")
    player.press("b")
    player.cut()
    player.press("b")
    player.expect("Nothing to undo")
    player.choose("History")
    player.choose("Look")
    player.expect("history read")
    player.expect("look at scores")


def test_a_result_that_is_taken_back_needs_consent_and_stays_in_the_history():
    table = Table(2)
    table.bout(9, 2, 7)
    with pytest.raises(Refused):
        table.play("end", "by-bouts")
    assert "Does everyone agree?" in table.screens[-1][1]
    table.play("end", "by-bouts", "show")
    session = table.session
    session.undo(), session.undo()
    assert players.moves_made(session)[-1][1] == [["saw-result"]]
    session.redo(), session.redo()
    assert session.table.root.over


def test_a_count_that_does_not_end_the_game_leaves_the_hidden_scores():
    table = Table(2)
    table.bout(9, 2, 7)
    with pytest.raises(Refused):
        table.play("count", 1, DONE, 2, DONE, "play-on")
    assert table.column("pts") == [7, 0]
    table.play("count", 1, DONE, 2, DONE)
    table.session.undo()
    assert table.column("pts") == [7, 0]


def test_after_play_on_only_a_further_loss_that_cannot_be_refilled_asks_again():
    table = Table(3)
    table.set_losses(3, 9)
    table.play("end", "play-on")
    table.bout(RONIN, 2, 1, "again"), table.bout(9, 2, 2)
    assert not ending_due(GAME, table.session.table)
    assert "The game ends" in table.bout(9, 3, 1)
    assert ending_due(GAME, table.session.table)


def test_the_prisoners_are_counted_from_the_first_screen_of_the_menu(player):
    player.start("tenno")
    player.press("b")
    player.expect("Count the prisoners")
    for label in ("Count the prisoners", "9", "Done", "Shogun", "Done", "Done", "Done"):
        player.choose(label)
    player.press("a")
    player.expect("Player 2: 10")


def test_a_tie_after_a_count_asks_for_the_cards_left():
    table = Table(2)
    table.play("count", 9, DONE, 9, DONE, "by-bouts", 1, DONE, 2, DONE)
    assert table.ranking() == [(2, 10), (1, 11)]


def test_statistics_leave_out_bouts_that_were_not_all_entered():
    table = Table(2)
    table.play("end", "by-totals", 20, 9)
    assert stats.figures(table.session.table, players.moves_made(table.session))[1] == {
        "points": 20
    }
    table = Table(2)
    table.bout(9, 2, 7)
    table.play("end", "by-totals", 20, 9)
    assert (
        "prisoners" not in stats.figures(table.session.table, players.moves_made(table.session))[1]
    )


def test_after_a_ronin_each_player_is_told_once_how_many_to_refill_and_look_at():
    table = Table()
    table.bout(RONIN, 2, 9, "again")
    after = table.bout(1, 2, 8)[1:-1]
    assert after == ["Player 1 refills 2 cards", "Player 2 looks at 2 cards"]


def test_the_attacker_can_be_changed_and_the_turn_passed():
    table = Table(4, oldest=3)
    assert table.turn() == 3
    table.play("bout", WHO, table.clans[1].id, 9, table.clans[3].id, 1)
    assert (table.column("pts"), table.turn()) == ([1, 0, 0, 0], 2)
    table.play("skip")
    assert table.turn() == 3


def test_a_lost_card_is_queried_but_allowed():
    table = Table()
    table.bout(9, 4, 1)
    with pytest.raises(Refused):
        table.bout(9, 4, 1, "cancel")
    assert table.screens[-1][1] == "Player 4 has already lost the 1."
    table.bout(9, 4, 1, "anyway")
    assert table.column("pts") == [1, 1, 0, 0]


def test_the_monk_is_asked_for_even_when_he_is_gone():
    table = Table()
    table.bout(9, 4, MONK)
    table.bout(9, 4, 8)
    assert ["Player 4 shows a monk?", "With him 10: defence wins"] in table.screens


def test_the_short_note_is_the_same_whatever_was_played():
    for language in LANGUAGES:
        say = words_for("tenno", language).say
        shown = {
            say(Table(2).play("bout", attack, defence)[0], short=True)
            for attack, defence in itertools.product(ATTACKERS, CARDS)
        }
        assert len(shown) == 1


@pytest.mark.parametrize("seed", range(18))
def test_whole_games_account_for_every_card(seed):
    rng, count = random.Random(seed), 2 + seed % 6
    table, moves = Table(count), []
    cards = {seat: set(CARDS) for seat in range(1, count + 1)}
    points, barred = dict.fromkeys(cards, 0), None
    while not table.decided():
        seat = table.turn()
        foe = rng.choice([other for other in cards if other != seat])
        attack = rng.choice(sorted(cards[seat] - {SHOGUN, barred and RONIN} or {0}))
        defence = rng.choice([card for card in sorted(cards[foe]) if (foe, card) != barred])
        if not attack:
            table.play("bout", PASS)
            barred = None
            continue
        whom = [table.clans[foe].id] if count > 2 else []
        moves.append(("bout", table.play("bout", attack, *whom, defence), []))
        barred = (foe, defence) if attack == RONIN else None
        winner = winner_by_table(attack, defence, False)
        if winner != "attacker" or attack == GEISHA:
            cards[seat].remove(attack)
        if winner != "defender" or defence == GEISHA:
            cards[foe].remove(defence)
        points[seat] += defence if winner == "attacker" else 0
        points[foe] += attack if winner == "defender" and defence == SHOGUN else 0
        assert table.column("lost") == [11 - len(left) for left in cards.values()]
        assert table.decided() == (not barred and min(map(len, cards.values())) < 3)
    figures = stats.figures(table.session.table, moves)
    assert {seat: figures[seat]["points"] for seat in figures} == points
    for key in ("attacks", "defences"):
        assert sum(one.get(key, 0) for one in figures.values()) == len(moves)
    table.play("end")
    best = max(points.values())
    leaders = {seat: sum(cards[seat] - {GEISHA}) for seat in cards if points[seat] == best}
    winners = [seat for seat, (rank, _) in enumerate(table.ranking(), 1) if rank == 1]
    assert winners == [seat for seat in leaders if leaders[seat] == max(leaders.values())]
