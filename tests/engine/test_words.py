"""Phrases become text."""

import pytest

from tallybox_engine.words import Words

TEMPLATES = {
    "cards": "{0} <0:card/cards>",
    "karty": "{0} <0:карта/карты/карт>",
    "gives": "{0} gives {1} <1:coin/coins> | {0} -{1}",
    "seat": "Player {0} | P{0}",
    "hero": "medusa | med",
    "geroy": "медуза",
}


def words(*names, short=()):
    return Words(lambda key: TEMPLATES.get(key, ""), names, short)


@pytest.mark.parametrize(
    ("form", "counts"),
    [
        ("карта", [1, 21, 101, 1001, -1]),
        ("карты", [2, 3, 4, 22, 24, 102, -3]),
        ("карт", [0, 5, 9, 10, 11, 12, 13, 14, 19, 20, 25, 111, 112, 114, 1011, -12]),
    ],
)
def test_russian_has_three_plurals(form, counts):
    assert [words().say(("karty", n)) for n in counts] == [f"{n} {form}" for n in counts]


def test_english_has_two():
    said = [words().say(("cards", n)) for n in (0, 1, -1, 2, 11, 21)]
    assert said == ["0 cards", "1 card", "-1 card", "2 cards", "11 cards", "21 cards"]


def test_phrases_nest_and_the_short_form_reaches_every_part():
    phrase = ("gives", "hero", 1)
    assert words().say(phrase) == "medusa gives 1 coin"
    assert words().say(phrase, short=True) == words().say(("brief", phrase)) == "med -1"


def test_a_seat_goes_by_its_name_if_it_has_one():
    named = words("Alexandra", "", short=("Alex", ""))
    assert [named.say(("seat", n)) for n in (1, 2, 3)] == ["Alexandra", "Player 2", "Player 3"]
    assert [named.say(("seat", n), short=True) for n in (1, 2)] == ["Alex", "P2"]


@pytest.mark.parametrize("text", ["hero", "{0}", "<0:a/b>", "a | b"])
def test_what_a_user_wrote_stays_as_written(text):
    assert words().say(("gives", ("text", text), 2)) == f"{text} gives 2 coins"
    assert words(text).say(("gives", ("seat", 1), 2)) == f"{text} gives 2 coins"


def test_a_sentence_starts_with_a_capital_in_both_alphabets():
    assert [words().say(("sentence", key)) for key in ("hero", "geroy")] == ["Medusa", "Медуза"]


def test_an_unknown_key_still_says_something_and_is_noted():
    speaker = words()
    assert speaker.say(("teleports", "hero", 3)) == "teleports medusa 3"
    assert speaker.missing == "teleports"


def test_words_are_kept_but_not_all_of_a_long_list():
    asked = []
    words = Words(lambda key: asked.append(key) or key)
    for number in [*range(50), *range(80), 0]:
        words.say(f"hero{number}")
    assert asked == [f"hero{number}" for number in [*range(80), 0]]
