"""Computer players, suggestions and estimates, as seen from the table."""

from dataclasses import replace
from random import Random

import pytest

from games.cards import FULL_DECK
from games.doudizhu import GAME, Phase, advise, estimate, legal_plays, suggest
from games.doudizhu.computer import search
from games.doudizhu.computer.levels import decide
from games.doudizhu.computer.position import Position, Scene
from games.doudizhu.ranks import pack, spell
from games.errors import IllegalMove, Impossible, Unreadable
from games.game import Level, Verdict
from tests.games.doudizhu.tables import (
    ALICE,
    BOB,
    CAROL,
    after,
    dealt,
    playing,
    random_game,
    with_hidden_cards_shuffled,
)

THINKERS = [Level.NORMAL, Level.HARD]


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(search, "_MOST_WORK", 300)


def move_at(state, level, entropy=7):
    return GAME.computer(GAME.view(state, state.turn), level, entropy)


def ending(level, hands, *turns):
    """The next move, late in a game. The landlord's hand is first; all other cards have been played."""
    hands = [pack(hand) for hand in hands.split()]
    scene = Scene(kitty=0, held=sum(hands), left=tuple(len(spell(hand)) for hand in hands))
    for turn in turns:
        cards = 0 if turn == "pass" else pack(turn)
        hands[scene.turn] -= cards
        scene = scene.after(cards)
    return spell(decide(Position(scene.turn, hands[scene.turn], scene, past=()), level, Random(1))) or "pass"


@pytest.mark.parametrize("level", Level)
@pytest.mark.usefixtures("short_search")
def test_changing_the_hidden_cards_changes_no_decision(level):
    random, state = Random(1), dealt()
    while state.phase is not Phase.OVER:
        twin = with_hidden_cards_shuffled(state, state.turn, random)
        move = move_at(state, level)
        assert move in GAME.legal_moves(state, state.turn)
        assert move_at(twin, level) == move
        assert GAME.advisers["hint"](twin, state.turn, level) == GAME.advisers["hint"](
            state, state.turn, level
        )
        assert GAME.default_move(twin, state.turn) == GAME.default_move(state, state.turn)
        state = after(state, move)


@pytest.mark.parametrize("level", Level)
def test_a_computer_that_can_go_out_does(level):
    assert ending(level, "33344456 78 9T") == "33344456"
    assert ending(level, "3KA 49 5555", "3", "9") == "5555"


@pytest.mark.parametrize("level", Level)
def test_a_peasant_does_not_overtake_a_partner_who_is_about_to_go_out(level):
    assert ending(level, "345689J 7A 34562", "3", "A") == "pass"


@pytest.mark.parametrize("level", THINKERS)
def test_a_peasant_feeds_a_low_solo_to_a_partner_with_one_card(level):
    assert ending(level, "3579JK 4668TT2 Q", "3", "2", "pass", "pass") == "4"


@pytest.mark.parametrize("level", THINKERS)
def test_a_peasant_leads_no_low_solo_to_a_landlord_with_one_card(level):
    assert ending(level, "3K 4589J 466TT2", "3", "pass", "2", "pass", "pass") in ("66", "TT")


@pytest.mark.parametrize("level", THINKERS)
def test_a_peasant_blocks_a_landlord_with_one_card_by_overtaking_the_partner(level):
    assert ending(level, "3K 4589J 6772", "3", "4") == "2"


@pytest.mark.parametrize("level", THINKERS)
def test_a_sure_win_is_never_missed(level):
    assert ending(level, "3R K A") == "R"
    assert ending(level, "7899JAA KKK22 3335Q", "7") == "2"
    assert ending(level, "56789BR 344448 TJQKA") == "BR"


@pytest.mark.parametrize("level", Level)
def test_a_peasant_does_not_bomb_the_partner(level):
    assert ending(level, "344667QQQ22 9K8 579TTTT", "3", "K") == "pass"


@pytest.mark.parametrize("level", Level)
def test_a_strong_hand_bids_three_and_a_weak_one_passes(level):
    def bid(hand):
        state = replace(dealt(), hands=playing(hand, "3", "4").hands)
        return move_at(state, level)

    assert bid("56789TTTKKAA222BR") == "bid 3"
    assert bid("3344557799TJJQQKK") == "pass"


def test_a_computer_that_must_bid_does():
    state = after(dealt(), *["pass"] * 8)
    assert all(move_at(state, level).startswith("bid") for level in Level)


def test_normal_beats_easy():
    wins = 0
    for deal in range(40):
        for side in (True, False):
            state = after(dealt(str(deal)), "bid 3")
            while state.phase is not Phase.OVER:
                state = after(
                    state, move_at(state, Level.NORMAL if (state.turn == ALICE) == side else Level.EASY)
                )
            wins += (GAME.outcome(state).standings[ALICE].verdict is Verdict.WIN) == side
    assert wins > 0.65 * 80


def test_suggestions_are_distinct_legal_plays_and_estimates_are_chances():
    for state in random_game("panels"):
        for seat in (ALICE, BOB, CAROL, None):
            view = GAME.view(state, seat)
            in_play = state.phase is Phase.PLAYING and seat is not None
            legal = set(GAME.legal_moves(state, seat)) - {"pass"} if in_play else set()
            suggested = {str(play) for play in suggest(view, 4)}
            assert suggested <= legal
            assert len(suggested) == min(4, len(legal))
            assert 0 < estimate(view) < 1 if in_play else estimate(view) is None


def test_suggestions_vary_the_body_before_the_kickers_and_keep_a_hopeless_bomb():
    state = after(playing("3444A", "56888999", "7"), "3444")
    assert {play.body for play in suggest(GAME.view(state, BOB), 2)} == {"888", "999"}
    state = after(playing("AA2222", "3579JQQQQ", "6"), "AA")
    assert [str(play) for play in suggest(GAME.view(state, BOB), 4)] == ["QQQQ"]


def test_a_hand_that_is_almost_sure_to_win_is_told_so():
    advice = advise("3456789TJQKAAA2222BR", "2BR", [], "normal")
    assert advice.win_chance > 0.9


def test_the_higher_the_bid_the_worse_a_peasants_chance():
    low, high = after(dealt(), "bid 1", "pass", "pass"), after(dealt(), "bid 3")
    assert estimate(GAME.view(high, BOB)) < estimate(GAME.view(low, BOB))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.usefixtures("short_search")
def test_advice_can_play_every_seat_of_a_game(level):
    deck = [card.rank for card in Random(3).sample(FULL_DECK, 54)]
    hands, kitty, history = [pack(deck[:20]), pack(deck[20:37]), pack(deck[37:])], "".join(deck[:3]), []
    while all(hands):
        hand = spell(hands[len(history) % 3])
        advice = advise(hand, kitty, history, level)
        assert (advice.win_chance is None) == (level == "easy")
        standing = [turn for turn in history[-2:] if turn != "pass"]
        if advice.play == "pass":
            assert standing
        else:
            assert advice.play in legal_plays(hand, *standing[-1:])
            hands[len(history) % 3] -= advice.play.packed
        history.append(str(advice.play))


PEASANT = "3456789TJQKA23456"


@pytest.mark.parametrize(
    ("hand", "kitty", "history", "error", "told"),
    [
        (PEASANT, "2BR", [], Impossible, "holds 20 cards, not 17"),
        (PEASANT, "2B", ["3"], Impossible, "three cards, not 2"),
        (PEASANT, "2BR", ["333"], Impossible, "5 cards of rank 3"),
        (PEASANT, "333", ["4"], Impossible, "cannot have taken the kitty"),
        (PEASANT, "2BR", ["pass"], IllegalMove, "Turn 1 is a lead"),
        (PEASANT, "2BR", ["9", "8"], IllegalMove, "8 is not higher than 9"),
        (PEASANT, "2BR", ["34"], IllegalMove, "not a play"),
        (PEASANT, "2BR", ["33445566778899TTJJQQ"], Impossible, "no cards left after turn 1"),
        (PEASANT, "2BR", ["three"], Unreadable, "Cannot read"),
    ],
)
def test_advice_on_an_impossible_game_is_refused(hand, kitty, history, error, told):
    with pytest.raises(error, match=told):
        advise(hand, kitty, history)


def test_advice_at_an_unknown_level_is_refused():
    with pytest.raises(Unreadable, match="easy, normal or hard"):
        advise(PEASANT, "2BR", ["3"], level="brutal")
