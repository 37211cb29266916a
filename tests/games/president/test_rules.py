"""President's plays, places and exchange."""

from itertools import combinations
from random import Random

import pytest

from games import president
from games.errors import IllegalMove
from games.game import LastGame, Standing, Verdict
from games.president import GAME, RULES, Options, legal_plays
from tests.full_tables import cards_in
from tests.games.climbing.tables import after, legal, position, results

RANKS = "3456789TJQKA2"


def test_legal_plays_agree_with_trying_every_part_of_the_hand():
    random = Random(0)
    for _ in range(20):
        hand = [card.rank for card in random.sample(RULES.deck, random.randint(1, 18))]
        slow = {
            "".join(part) for size in range(1, 6) for part in combinations(hand, size) if len(set(part)) == 1
        }
        assert sorted(map(str, legal_plays("".join(hand)))) == sorted(slow)
        for rival in (rank * size for rank in RANKS for size in range(1, 5)):
            answers = [p for p in slow if len(p) == len(rival) and RANKS.index(p[0]) > RANKS.index(rival[0])]
            assert sorted(map(str, legal_plays("".join(hand), rival))) == sorted(answers)


@pytest.mark.parametrize("seats", range(3, 9))
def test_every_card_is_dealt_and_the_three_of_clubs_leads(seats):
    state = GAME.start(Options(), seats, "key")
    assert sum(state.cards_left) == 52
    assert max(state.cards_left) - min(state.cards_left) <= 1
    assert "3C" in state.hands[state.turn]


def test_no_seat_always_gets_the_extra_card():
    assert {GAME.start(Options(), 3, key).cards_left.index(18) for key in "abcdefghijkl"} == {0, 1, 2}


def test_the_lead_passes_on_from_a_player_who_is_out_and_play_goes_on_to_the_last():
    state = after(president, position(president, "K", "34", "5A", "67"), "K", "pass", "pass")
    assert legal(president, state) == ["pass"]
    state = after(president, state, "pass")
    assert (state.turn, legal(president, state)) == (1, ["3", "4"])
    state = after(president, state, "3", "5", "6", "pass", "A", "pass", "pass", "7")
    assert results(president, state) == [
        ("win", 1, 3),
        ("loss", 4, -3),
        ("neither", 2, 1),
        ("neither", 3, -1),
    ]


def test_the_last_gives_their_best_two_takes_any_two_back_and_leads():
    dealt, state = GAME.start(Options(), 4, "key"), GAME.start(Options(exchange=(2, 1)), 4, "key")
    tribute = dealt.hands[1][-2:]
    assert set(state.hands[2]) == {*dealt.hands[2], *tribute}
    assert list(GAME.waiting(state)) == [2]
    for move in ("pass", state.hands[2][0]):
        with pytest.raises(IllegalMove, match="exactly 2 cards to give"):
            after(president, state, move)

    back = state.hands[2][3], state.hands[2][-1]
    state = after(president, state, GAME.canonical(state, 2, " ".join(back)))
    assert set(state.hands[1]) == {*dealt.hands[1][:-2], *back}
    assert list(GAME.waiting(state)) == [1]
    assert GAME.view(state, 1).gifts[1].cards == back
    for outsider in (0, None):
        assert not {*tribute, *back} & set(cards_in(GAME.view(state, outsider)))


@pytest.mark.parametrize(
    ("places", "seats", "exchange"),
    [
        ([2, 3, 1], [0, 1, 2], (2, 1)),
        ([2, 3, 1], [2, 0, 1], (0, 2)),
        ([2, 3, 1], [0, 1, 2, None], None),
        ([2, 3, 1], [None, 1, 2], None),
        ([2, 4, 1, 3], [0, 1, 2], None),
        ([2, 2, 1], [0, 1, 2], None),
        ([], [0, 1, 2], None),
    ],
)
def test_only_the_same_players_exchange_cards(places, seats, exchange):
    last = LastGame(Options((0, 1)), [Standing(Verdict.NEITHER, place=place) for place in places], seats)
    assert GAME.next_options(last.options, last) == Options(exchange)
