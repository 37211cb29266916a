"""The fast parts of the computer players against slow and obvious versions."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.doudizhu import GAME, Phase
from games.doudizhu.choices import choices
from games.doudizhu.computer.endgame import may_be_beaten
from games.doudizhu.computer.features import ROWS, Outlook
from games.doudizhu.computer.guessing import likely_hands, possible_hands
from games.doudizhu.computer.network import WEIGHT_OFFSET, Network, expert
from games.doudizhu.computer.playouts import Playouts
from games.doudizhu.computer.position import LANDLORD, Position
from games.doudizhu.computer.splitting import natural_leads, split
from games.doudizhu.players import position_of
from games.doudizhu.plays import play_of
from games.doudizhu.ranks import DECK, at_least, holds, pack, ranks_of, singles, size, spell
from tests.games.doudizhu.tables import random_game


def positions(key):
    playing = [state for state in random_game(key) if state.phase is Phase.PLAYING]
    return [(state, position_of(GAME.view(state, state.turn))) for state in playing]


@pytest.mark.parametrize("counts_cards", [True, False])
def test_long_integers_add_up_as_plain_lists_do(counts_cards):
    columns = 6
    weights = Random(1).randbytes(3 * ROWS * columns)
    network = Network(weights, unit=0.5, counts_cards=counts_cards)
    for _, position in positions("sums"):
        scene, hand = position.scene, position.hand
        outlook = Outlook(scene, hand, counts_cards)
        for move in set(choices(hand, scene.to_beat)) - {hand}:
            starts = [
                (scene.turn * ROWS + row) * columns for row in (*outlook.rows, *outlook.rows_after(move))
            ]
            sums = [
                max(0, sum(weights[start + c] - WEIGHT_OFFSET for start in starts)) for c in range(columns)
            ]
            assert network.scores(scene, hand, [move]) == [(sum(sums[:3]) - sum(sums[3:])) * 0.5]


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

        guess = next(possible_hands(position, Random(1)))
        assert (sum(guess), tuple(map(size, guess))) == (scene.held, scene.left)
        assert guess[position.role] == position.hand
        assert holds(guess[LANDLORD], scene.kitty)


def test_a_landlord_who_let_a_trio_go_by_is_guessed_to_hold_no_higher_one():
    history = [pack("3334"), pack("3555"), 0, 0]
    position = Position.of(1, pack("4467899TJQKA2"), pack("34B"), history)

    def could_have_beaten(guesses):
        return sum(at_least(next(guesses)[LANDLORD], 3) > 0 for _ in range(200))

    random = Random(1)
    informed = likely_hands(position, Playouts(expert()), random)
    assert could_have_beaten(informed) < 0.9 * could_have_beaten(possible_hands(position, random))
