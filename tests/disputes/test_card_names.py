"""However staff name a card, a reader who was not shown it does not get it (R3)."""

import pytest

from casino.core.card_names import MASK, mask_cards, mask_cards_and_ranks
from games.contract import DECK

SEEN = ["Qs", "Qc", "9s", "7c", "4d"]
WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANKS = dict(zip("23456789TJQKA", WORDS.split(), strict=True))
SUITS = {"s": ("spade", "♠"), "h": ("heart", "♥"), "d": ("diamond", "♦"), "c": ("club", "♣")}


def told(text, seen=SEEN, names=()):
    return mask_cards_and_ranks(text, seen, names).replace(MASK, "#")


def spellings(card):
    (rank, suit), digits = card, card[0].replace("T", "10")
    word, (suit_word, symbol) = RANKS[rank], SUITS[suit]
    glyph = 0x1F0A0 + 16 * "shdc".index(suit) + "?A23456789TJ?QK".index(rank)
    yield from (card, card.lower(), card.upper(), digits + suit, chr(glyph))
    yield from (digits + symbol, f"{rank} {symbol}\ufe0f", symbol + digits)
    yield from (f"{word} of {suit_word}s", f"{word}-of-{suit_word}s".title())
    yield from (f"{digits} of {suit_word}s", f"{suit_word} {word}", f"{word} of\n{symbol}")
    yield "".join(chr(ord(each) + 0xFEE0) for each in card)


@pytest.mark.parametrize("sentence", ["Bob had {} in the hole.", "Bob: {}", "({})", "彼は{}でした"])
def test_every_card_in_every_spelling_is_masked_unless_it_was_seen(sentence):
    for card in DECK:
        others = [each for each in DECK if each != card]
        for spelling in spellings(card):
            text = sentence.format(spelling)
            assert told(text, others) == sentence.format("#"), text
            assert told(text, [card]) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bob had Ah Kd.", "Bob had # #."),
        ("AhKd beat QsQc", "## beat QsQc"),
        ("The board was 9s7c4dJs", "The board was 9s7c4d#"),
        ("Ah,Kd and Ah/Kd, 2h,3d", "#,# and #/#, #,#"),
        ("A♥K♦ against Q♠Q♣", "## against Q♠Q♣"),
        ("♥A ♦K", "# #"),
        ("AK♥", "#"),
        ("the ace and king of hearts", "the #"),
        ("the queen and the jack of spades", "the #"),
        ("the deuce of clubs, the knave of hearts", "the #, the #"),
        ("As Kd was his hand.", "# # was his hand."),
        ("As and Kd.", "# and #."),
        ("As was his card. As.", "# was his card. #."),
        ("Ah, Kd", "#, #"),
        ("He showed As to nobody", "He showed # to nobody"),
        ("he turned as kd over", "he turned # # over"),
        ("he turned kd as over", "he turned # # over"),
        ("he turned AcTs or AsKs over", "he turned ## or ## over"),
        ("He went all in after 5s 6s", "He went all in after # #"),
        ("He had pocket aces.", "He had pocket #."),
        ("He had a pair of nines, or sixes.", "He had a pair of #, or #."),
        ("He had pocket 8's", "He had #"),
        ("He had AK, AKs, KK, K-9, T9s or 72o.", "He had #, #, #, #, # or #."),
        ("He had ace-king, or queen ten.", "He had #, or #."),
        ("The dealer had a king.", "The dealer had a #."),
        ("The dealer had an eight and a 5.", "The dealer had an # and a #."),
        ("He had ten high with a six kicker", "He had # high with a # kicker"),
    ],
)
def test_what_names_a_hidden_card(text, expected):
    assert told(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "As you can see, the pot was split as it should be. As Bob acts first, that is right.",
        "Ah, yes. It is as good as it gets, and he had as much as you.",
        "Note: As you know, the page asks first.\n- As a rule, it shows as `Fold`.",
        "AS YOU CAN SEE, IT IS FINE",
        "Your Qs Qc, as shown, made a pair of queens. QQ lost, with the 9s as kicker.",
        "On the 5th hand, at 12:25, you had 15s and then 5s left. He called after 3s.",
        "You bet 22, 250 and 2,500 of 10,000 in a nine-seat game, and the two of you split it.",
        "Hand 01k2c3d4h5s9d was an ad hoc test, which adds nothing. That is that.",
        "A club's host has a heart of gold.",
        "Ünïcödé ﬁne ① é <b>x</b>\n\tمرحبا",
    ],
)
def test_ordinary_words_and_cards_that_were_seen_stay_as_typed(text):
    assert told(text) == text


def test_a_name_is_not_a_rank_but_hides_no_card():
    names = ["Jack Smith", "Ah Kd", "aces"]
    text = "Jack had the Jack of hearts, a jack, Ah Kd and aces."
    assert told(text, names=names) == "Jack had the #, a #, # # and #."


def test_with_no_hand_to_go_by_only_whole_cards_are_masked():
    assert mask_cards("King of Q4, back in 2h. Ah Kd") == f"King of Q4, back in 2h. {MASK} {MASK}"


@pytest.mark.parametrize("part", ["a ", "A", "ace ", "2", "2-", "Ah", " ", "as ", "İ", "ſ", "♥"])
def test_the_longest_text_of_any_shape_gets_an_answer(part):
    text = (part * 1000)[:990] + " kıng Kd"
    assert told(text).endswith("#")
