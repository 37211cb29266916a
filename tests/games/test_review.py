from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from benchmarks.review import played
from games import bluff, deal, doudizhu, highlow, klondike, niuniu
from games.cards import FULL_DECK, STANDARD_DECK, Card, parse_cards
from games.errors import Impossible
from games.game import Level, Verdict
from games.highlow.chances import Odds
from games.highlow.streaks import streak_chance
from games.judging import Reason, Why
from games.niuniu.odds import expected_gain
from games.review import LONGEST_GAME, Basis, Unit, review
from games.shuffle import table_key
from games.transcript import positions, read_transcript, verify, write_transcript
from tests.samples import CASES


def at_random(game):
    return lambda state, seat, random: random.choice(game.legal_moves(state, seat))


def calling(pick):
    """High-low players who pass at three, and call by `min` or `max` of the odds."""

    def player(state, seat, random):
        if state.may_pass:
            return highlow.PASS if state.players[seat].streak >= 3 else highlow.KEEP_GOING
        odds = Odds(state.showing, frozenset(state.deck))
        return pick(odds.calls, key=odds.of).value

    return player


def long_shots(number=1):
    return played(highlow.GAME, highlow.Options(), 1, number, calling(min))


@pytest.mark.parametrize(("game", "options"), [case for case in CASES if case.values[0].replay.reviewer])
def test_a_review_charts_every_position_and_marks_only_moves_that_were_made(game, options):
    seats = min(game.seats(options), key=lambda count: abs(count - 3))
    transcript = played(game, options, seats, 5, at_random(game))
    states, seat = list(positions(transcript)), seats - 1
    assert states[-1] == verify(transcript)
    for (mover, move), before, after in zip(transcript.moves, states[:-1], states[1:], strict=True):
        assert game.play(before, mover, move) == after

    found = review(transcript, seat)
    assert len(found.chances) == len(states)
    assert all(0 <= chance <= 1 for chance in found.chances if chance is not None)
    assert found.chances[-1] == (game.outcome(states[-1]).standings[seat].verdict is Verdict.WIN)
    assert len(found.mistakes) <= 3
    for number, mistake in found.mistakes.items():
        assert transcript.moves[number - 1] == (seat, mistake.move)
        if found.basis is not Basis.SOLVER:  # a solver's better move may stand for several
            assert game.play(states[number - 1], seat, mistake.better) != states[number]
        assert mistake.cost > 0
        assert number in found.turning_points


def test_a_forged_game_has_no_last_position():
    with pytest.raises(Impossible, match="different game"):
        list(positions(replace(long_shots(), final_state=long_shots(2).final_state)))


def test_a_long_shot_is_marked_with_its_exact_odds_even_if_it_came_off():
    lucky = next(each for each in map(long_shots, range(99)) if each.final_state["draws"][0]["right"])
    odds = highlow.odds(lucky.final_state["draws"][0]["on"], FULL_DECK)
    mistake = review(lucky, 0).mistakes[1]
    assert [mistake.worth, mistake.better_worth] == sorted(float(odds.of(call)) for call in odds.calls)


def test_the_better_call_is_never_marked_however_it_falls():
    reviews = [review(played(highlow.GAME, highlow.Options(), 1, n, calling(max)), 0) for n in range(20)]
    assert any(each.luck.won < each.luck.risks for each in reviews)
    assert not any(each.mistakes for each in reviews)


@pytest.mark.parametrize("mode", highlow.Mode)
def test_the_chances_at_a_high_low_table_add_up_to_its_winners(mode):
    transcript = played(highlow.GAME, highlow.Options(mode), 3, 1, at_random(highlow.GAME))
    winners = 2 if mode is highlow.Mode.SUDDEN_DEATH else 1
    assert sum(review(transcript, seat).chances[0] for seat in range(3)) == pytest.approx(winners, abs=0.35)


def test_over_many_games_luck_is_average_though_some_calls_decide_nothing():
    games = (played(highlow.GAME, highlow.Options(), 1, number, calling(max)) for number in range(150))
    lucks = [review(each, 0).luck for each in games]
    assert sum(luck.won for luck in lucks) / sum(luck.expected for luck in lucks) == pytest.approx(
        1, abs=0.08
    )


def test_alone_the_chance_of_banking_is_exact_from_the_deal():
    transcript = played(highlow.GAME, highlow.Options(), 1, 2, calling(max))
    found = review(transcript, 0)
    assert found.exact_from == 0
    for state, chance in zip(list(positions(transcript))[:-1], found.chances, strict=False):
        assert chance == pytest.approx(1 if state.may_pass else highlow.GAME.view(state, 0).odds.survive)


def chance_by_playing_it_out(state, seat):
    """The rules themselves, over every card that could come and every move that could be made."""
    game = highlow.GAME
    if outcome := game.outcome(state):
        return Fraction(outcome.standings[seat].verdict is Verdict.WIN)
    if state.may_pass:
        has_won = state.players[seat].streak >= max(player.points for player in state.players)
        return chance_by_playing_it_out(game.play(state, seat, "pass" if has_won else "keep going"), seat)
    decks = [(card, *(other for other in state.deck if other != card)) for card in state.deck]
    return max(
        sum(
            chance_by_playing_it_out(game.play(replace(state, deck=deck), seat, call), seat) for deck in decks
        )
        for call in game.legal_moves(state, seat)
    ) / len(decks)


def last_turn(points, deck=None):
    """The last seat is about to call, and the others have banked these points or, with none, were wrong."""
    last = len(points)
    dealt = highlow.GAME.start(highlow.Options(), last + 1, "key")
    others = (highlow.Player(highlow.Status.PASSED if n else highlow.Status.WRONG, points=n) for n in points)
    state = replace(dealt, order=tuple(range(last + 1)), players=(*others, highlow.Player()), turn=last)
    return replace(state, showing=deck[0], deck=tuple(deck[1:])) if deck else state


@pytest.mark.parametrize("number", range(4))
def test_the_last_players_chance_in_a_round_is_what_the_rules_give(number):
    random = Random(number)
    deciders = [card for card in FULL_DECK if not highlow.is_redraw(card)]
    redraws = [card for card in FULL_DECK if highlow.is_redraw(card)]
    state = last_turn((2, 0), [*random.sample(redraws, 4), *random.sample(deciders, 3)])
    view = highlow.GAME.view(state, 2)
    found = highlow.GAME.replay.reviewer.assess([view, view], {}, 2)
    assert found.exact_from == 0
    assert found.chances[0] == pytest.approx(chance_by_playing_it_out(state, 2))


@pytest.mark.parametrize(("points", "seat"), [((3, 0), 2), ((2,), 1), ((2, 0), 0)])
def test_a_chance_that_rests_on_a_long_streak_a_tie_break_or_a_rival_is_not_called_exact(points, seat):
    view = highlow.GAME.view(last_turn(points), seat)
    assert highlow.GAME.replay.reviewer.assess([view, view], {}, seat).exact_from is None


def test_a_streak_goes_on_into_the_reshuffled_deck():
    after_the_shuffle = highlow.odds("KS", FULL_DECK).survive
    assert streak_chance(highlow.odds("2D", "KS"), 2) == pytest.approx(after_the_shuffle)


@pytest.mark.parametrize("chooser", ["clock", "computer", "host"])
def test_a_move_made_for_a_player_blames_nobody(chooser):
    transcript = long_shots()
    assert review(transcript, 0).mistakes
    found = review(replace(transcript, choosers=[chooser] * len(transcript.moves)), 0)
    assert (found.mistakes, found.judged, found.excused) == ({}, 0, len(transcript.moves))


def test_an_old_transcript_is_blamed_only_for_what_the_clock_would_not_have_played():
    def betting(amount):
        def player(state, seat, random):
            return f"bet {amount}" if state.phase is niuniu.Phase.BETTING else niuniu.REVEAL

        transcript = played(niuniu.GAME, niuniu.Options(niuniu.Mode.ROTATING), 2, 1, player)
        written = write_transcript(transcript).decode().replace('"choosers"', '"dropped"')
        return review(read_transcript(written), 1)

    assert (betting(1).judged, betting(1).excused) == (0, 1)
    assert (betting(2).judged, betting(2).excused) == (1, 0)


def test_what_cannot_be_reviewed_is_refused():
    with pytest.raises(Impossible, match="only 1 seats"):
        review(long_shots(), 1)
    with pytest.raises(Impossible, match="too long"):
        review(replace(long_shots(), moves=[(0, "higher")] * (LONGEST_GAME + 1)), 0)
    with pytest.raises(Impossible, match="nothing to review"):
        review(played(deal.GAME, deal.Options(), 1, 1, at_random(deal.GAME)), 0)


@pytest.mark.parametrize("rules", [niuniu.Rules.CLASSIC, niuniu.Rules.EXTENDED])
def test_a_bets_exact_gain_agrees_with_dealing_hands(rules):
    four, random = parse_cards("KH QH JH 9H"), Random(1)
    unseen, gains = [card for card in STANDARD_DECK if card not in four], []
    for _ in range(3000):
        fifth, *others = random.sample(unseen, 6)
        mine, theirs = niuniu.rate([*four, fifth], rules), niuniu.rate(others, rules)
        gains.append(mine.multiplier if mine.strength > theirs.strength else -theirs.multiplier)
    assert float(expected_gain(four, rules)) == pytest.approx(sum(gains) / len(gains), abs=0.15)


def judged(game, state, seat, move):
    seen = game.view(state, seat)
    return game.replay.reviewer.assess([seen], {0: move}, seat).mistakes.get(0)


def test_a_small_bet_on_four_faces_and_a_large_one_on_rubbish_are_marked():
    dealt = niuniu.GAME.start(niuniu.Options(niuniu.Mode.ROTATING), 2, "key")

    def better(cards, move):
        state = replace(dealt, hands=(parse_cards("2D 3D 4D 5D 6D"), parse_cards(cards)))
        mistake = judged(niuniu.GAME, state, 1, move)
        return mistake and (mistake.better, mistake.unit)

    assert better("KS KH QS JS 9C", "bet 1") == ("bet 5", Unit.POINTS)
    assert better("KS KH QS JS 9C", "bet 5") is None
    assert better("AS AH AC 2S 7C", "bet 5") == ("bet 1", Unit.POINTS)


def test_calling_a_claim_that_your_own_card_makes_true_is_marked_and_a_bluff_is_not():
    hands = (parse_cards("9C 9D"), parse_cards("KS AS"))
    state = bluff.GAME.play(replace(bluff.GAME.start(bluff.Options(), 2, "key"), hands=hands, turn=0), 0, "K")
    mistake = judged(bluff.GAME, state, 1, bluff.CALL)
    assert (mistake.worth, mistake.better, mistake.better_worth) == (0, "A", 1)
    assert judged(bluff.GAME, state, 1, "QQ") is None


def test_a_call_that_is_likely_to_be_right_is_not_marked_even_if_a_raise_was_sure():
    hands = ((Card.NINE_OF_CLUBS,), (Card.ACE_OF_SPADES,))
    state = replace(bluff.GAME.start(bluff.Options(), 2, "key"), hands=hands, turn=0)
    assert judged(bluff.GAME, bluff.GAME.play(state, 0, "K"), 1, bluff.CALL) is None


def test_missing_a_call_on_an_impossible_claim_is_marked():
    hands = ((Card.NINE_OF_CLUBS,), (Card.KING_OF_SPADES,))
    state = replace(bluff.GAME.start(bluff.Options(), 2, "key"), hands=hands, turn=0)
    mistake = judged(bluff.GAME, bluff.GAME.play(state, 0, "99"), 1, "KK")
    assert (mistake.better, mistake.better_worth) == (bluff.CALL, 1)


def test_the_solver_finds_the_move_that_lost_a_game_of_solitaire():
    def tapping(state, seat, random):
        taps = [tap.move for tap in klondike.GAME.view(state, seat).taps]
        return klondike.GIVE_UP if state.moves > 80 else random.choice([*taps, "D"])

    games = (
        played(klondike.GAME, klondike.Options(3, klondike.winnable_number(3, n)), 1, n, tapping)
        for n in range(20)
    )
    transcript, found = next((game, found) for game in games if (found := review(game, 0)).chances[-2] == 0)
    [(number, mistake)], states = found.mistakes.items(), list(positions(transcript))
    assert found.chances == (1,) * number + (0,) * (len(states) - number)
    assert klondike.solve(states[number].position).verdict is klondike.Winnability.UNWINNABLE
    instead = klondike.play(states[number - 1].position, klondike.Move.parse(mistake.better))
    assert klondike.solve(instead).verdict is klondike.Winnability.WINNABLE


def test_dou_dizhu_marks_a_top_bid_on_a_poor_hand_and_says_why():
    game = doudizhu.GAME

    def player(state, seat, random):
        if state.phase is doudizhu.Phase.BIDDING:
            return "bid 3"
        return game.computer(game.view(state, seat), Level.NORMAL, 0)

    def is_poor(number):
        state = game.start(doudizhu.Options(), 3, table_key(f"{number:064x}", 3, 0))
        seen = game.view(state, state.turn)
        return len(doudizhu.split(seen)) > 7 and not any(card.rank in "2BR" for card in seen.hand)

    poor = played(game, doudizhu.Options(), 3, next(filter(is_poor, range(999))), player)
    mistake = review(poor, poor.moves[0][0]).mistakes[1]
    assert (mistake.better, mistake.unit, mistake.reason) == ("pass", Unit.POINTS, Reason(Why.TOP_CARDS))


def test_dou_dizhu_marks_a_careless_player_and_not_the_computers_own_choices():
    game = doudizhu.GAME

    def player(state, seat, random):
        if seat == 0 and state.phase is doudizhu.Phase.PLAYING:
            return random.choice(game.legal_moves(state, seat))
        return game.computer(game.view(state, seat), Level.NORMAL, 0)

    transcripts = [played(game, doudizhu.Options(), 3, number, player) for number in range(3)]
    marked = next(each for each in transcripts if review(each, 0).mistakes)
    assert not review(marked, 1).mistakes
    assert review(replace(marked, choosers=[]), 0).judged == 0
