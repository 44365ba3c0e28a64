"""Phrases into text."""

import pytest

from tallybox_engine.words import Words

TEMPLATES = {
    "cards": "{0} <0:card/cards>",
    "карты": "{0} <0:карта/карты/карт>",
    "hero": "King Arthur | Arthur",
    "hits": "{0} takes {1} | {0} -{1}",
    "seat": "Player {0} | P{0}",
}


@pytest.fixture
def words():
    return Words(lambda key: TEMPLATES.get(key, ""), ["Аня", ""], ["А.", ""])


@pytest.mark.parametrize(
    ("form", "counts"),
    [
        ("карта", [1, 21, 101, -1]),
        ("карты", [2, 3, 4, 22, 104, -3]),
        ("карт", [0, 5, 10, 11, 12, 13, 14, 20, 111, 114, -12]),
    ],
)
def test_russian_plurals(words, form, counts):
    assert [words.say(("карты", n)) for n in counts] == [f"{n} {form}" for n in counts]


def test_english_plurals(words):
    assert [words.say(("cards", n)) for n in (0, 1, 21)] == ["0 cards", "1 card", "21 cards"]


def test_the_short_form_reaches_into_the_values(words):
    assert words.say(("hits", "hero", 3)) == "King Arthur takes 3"
    assert words.say(("hits", "hero", 3), short=True) == "Arthur -3"
    assert words.say(("hits", ("brief", "hero"), 3)) == "Arthur takes 3"


def test_a_seat_is_its_persons_name_if_it_has_one(words):
    assert [words.say(("seat", n)) for n in (1, 2, 3)] == ["Аня", "Player 2", "Player 3"]
    assert [words.say(("seat", n), short=True) for n in (1, 2)] == ["А.", "P2"]


def test_a_users_text_is_neither_looked_up_nor_formatted(words):
    assert words.say(("hits", ("text", "hero {0} | <"), 1)) == "hero {0} | < takes 1"


@pytest.mark.parametrize("sentence", ["Ab", "Zb", "Аб", "Яб", "Ёж", "3 b", "▶ b", ""])
def test_a_sentence_starts_with_a_capital(words, sentence):
    for given in (sentence, sentence.lower()):
        assert words.say(("sentence", ("text", given))) == sentence


def test_a_word_from_a_later_release_still_says_something(words):
    assert words.say(("steals", "hero", 2)) == "steals King Arthur 2"
    assert words.missing == "steals"


def test_a_word_is_looked_up_once_until_it_is_forgotten():
    asked = []
    words = Words(lambda key: asked.append(key) or TEMPLATES[key])
    assert [words.say("hero"), words.say("hero", short=True)] == ["King Arthur", "Arthur"]
    words.forget()
    words.say("hero")
    assert asked == ["hero", "hero"]
