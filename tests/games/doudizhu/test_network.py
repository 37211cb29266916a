"""The fast parts of the computer players against slow and obvious versions."""

import struct
from collections import Counter
from itertools import combinations, islice
from math import prod
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.doudizhu import GAME, Phase
from games.doudizhu.choices import choices
from games.doudizhu.computer.endgame import may_be_beaten
from games.doudizhu.computer.features import ROWS
from games.doudizhu.computer.guessing import likely_hands, possible_hands, told_hands
from games.doudizhu.computer.network import Network, expert
from games.doudizhu.computer.playouts import Playouts
from games.doudizhu.computer.position import LANDLORD, Position, Scene
from games.doudizhu.computer.splitting import natural_leads, split
from games.doudizhu.computer.tells import likelihoods
from games.doudizhu.computer.weights import HEADER, OFFSET, UNIT, read_weights
from games.doudizhu.players import position_of
from games.doudizhu.plays import play_of
from games.doudizhu.ranks import DECK, at_least, counts, holds, pack, ranks_of, singles, size, spell
from tests.games.doudizhu.tables import every_row, random_game


def positions(key):
    playing = [state for state in random_game(key) if state.phase is Phase.PLAYING]
    return [(state, position_of(GAME.view(state, state.turn))) for state in playing]


def stored(numbers, rows, columns):
    return HEADER.pack(rows, columns) + struct.pack(f"<{len(numbers)}H", *(OFFSET + n for n in numbers))


def test_long_integers_add_up_as_plain_lists_do():
    columns = 6
    weights = Random(1).choices(range(-200, 200), k=3 * ROWS * columns)
    network = Network(read_weights(stored(weights, ROWS, columns), ROWS))
    for _, position in positions("sums"):
        scene, hand = position.scene, position.hand
        for move in set(choices(hand, scene.to_beat)) - {hand}:
            starts = [(scene.turn * ROWS + row) * columns for row in every_row(scene, hand, move)]
            sums = [max(0, sum(weights[start + column] for start in starts)) for column in range(columns)]
            assert network.scores(scene, hand, [move]) == [(sum(sums[:3]) - sum(sums[3:])) * UNIT]


def test_weights_that_are_cut_short_or_made_for_other_features_are_refused():
    whole = stored([0] * 3 * 5 * 2, rows=5, columns=2)
    for damaged in (b"", whole[:3], whole[:-1], whole + b"\n"):
        with pytest.raises(ValueError, match="damaged"):
            read_weights(damaged, rows=5)
    with pytest.raises(ValueError, match="for 5 features, and there are 6"):
        read_weights(whole, rows=6)


@pytest.mark.parametrize(
    ("hand", "chains", "plays"),
    [
        ("3456789", ["3456789"], 1),
        ("3456777", ["34567"], 2),
        ("345567789TJ", ["34567", "789TJ"], 3),
        ("334455K", ["334455"], 2),
        ("33344479", [], 1),
        ("3555599", [], 3),
    ],
)
def test_a_hand_is_laid_out_as_a_person_would(hand, chains, plays):
    layout = split(pack(hand))
    assert (sorted(map(spell, layout.chains)), layout.plays) == (chains, plays)


@settings(deadline=None)
@given(st.permutations(singles(DECK)), st.integers(1, 20))
def test_a_layout_uses_every_card_and_its_leads_are_legal(deck, cards):
    hand = sum(deck[:cards])
    layout = split(hand)
    assert sum(layout.chains) + layout.loose == hand
    assert set() < set(natural_leads(hand)) <= set(choices(hand, 0))


@settings(deadline=None)
@given(st.permutations(singles(DECK)), st.integers(2, 20), st.integers(1, 17))
def test_a_play_that_is_called_safe_has_no_answer(deck, unseen_cards, hand_size):
    unseen = sum(deck[:unseen_cards])
    for cards in choices(sum(deck[-10:]), 0):
        beaten = any(0 < size(answer) <= hand_size for answer in choices(unseen, cards))
        feared = may_be_beaten(cards, unseen, hand_size)
        assert feared >= beaten if play_of(cards).kickers else feared == beaten


def test_the_computers_scene_follows_the_rules_and_its_guesses_fit_it():
    for state, position in positions("scenes"):
        scene = position.scene
        hands = [ranks_of(state.hands[(state.landlord + role) % 3]) for role in range(3)]
        assert (scene.turn, scene.held, scene.left) == (position.role, sum(hands), tuple(map(size, hands)))
        assert scene.to_beat == (state.to_beat.packed if state.to_beat else 0)

        for guesses in (possible_hands, told_hands):
            guess = next(guesses(position, Random(1)))
            assert (sum(guess), tuple(map(size, guess))) == (scene.held, scene.left)
            assert guess[position.role] == position.hand
            assert holds(guess[LANDLORD], scene.kitty)


def test_the_scene_remembers_what_each_player_led_shed_and_let_go_by():
    turns = ["5", "", "9", "", "", "33", "", "", "4444", "", ""]
    scene = Position.of(2, 0, 0, map(pack, turns)).scene
    assert list(map(spell, scene.led)) == ["5", "", "4444"]
    assert list(map(spell, scene.shed)) == ["5", "", "3344449"]
    # The first peasant passed on the partner's plays too, which says nothing of their hand.
    assert list(map(spell, scene.declined)) == ["339", "5", ""]


def test_deals_come_up_as_often_as_the_tells_say():
    hand, unseen, kitty = pack("34"), pack("556KK2R"), pack("K")
    position = Position(1, hand, Scene(kitty, hand + unseen, left=(4, 2, 3), turn=1), past=())
    landlords, partners = likelihoods(position, LANDLORD), likelihoods(position, 2)
    expected = Counter()
    for cards in combinations(singles(unseen - kitty), 3):
        landlord = kitty + sum(cards)
        fits = [
            *zip(landlords, counts(landlord), strict=True),
            *zip(partners, counts(unseen - landlord), strict=True),
        ]
        expected[landlord] += prod(fit[copies] for fit, copies in fits)

    dealt = Counter(hands[LANDLORD] for hands in islice(told_hands(position, Random(1)), 5000))
    assert dealt.keys() <= expected.keys()
    for landlord, weight in expected.items():
        assert dealt[landlord] / 5000 == pytest.approx(weight / expected.total(), abs=0.02)


def test_a_landlord_who_let_a_king_go_by_is_seldom_guessed_to_hold_a_lone_ace():
    position = Position.of(1, pack("334467899TJQQ222"), pack("345"), map(pack, ["5", "K", "", ""]))

    def lone_aces(guesses):
        return sum(spell(hands[LANDLORD]).count("A") == 1 for hands in islice(guesses, 500))

    assert lone_aces(told_hands(position, Random(1))) < 0.7 * lone_aces(possible_hands(position, Random(1)))


def test_a_landlord_who_let_a_trio_go_by_is_guessed_to_hold_no_higher_one():
    history = [pack("3334"), pack("3555"), 0, 0]
    position = Position.of(1, pack("4467899TJQKA2"), pack("34B"), history)

    def could_have_beaten(guesses):
        return sum(at_least(next(guesses)[LANDLORD], 3) > 0 for _ in range(200))

    random = Random(1)
    informed = likely_hands(position, Playouts(expert()), random)
    assert could_have_beaten(informed) < 0.9 * could_have_beaten(possible_hands(position, random))
