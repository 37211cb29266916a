"""The course of a game: any gifts, then leading, beating and passing.

Moves are `pass`, a play's text, or `give` and some cards. `hint` before a move records it as a suggestion.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from games.cards import format_cards, require_distinct
from games.climbing import turns
from games.climbing.notation import HINT, PASS, is_pass, named_cards, pick
from games.climbing.plays import Kind, Packed, Play
from games.climbing.rules import Rules, typed_ranks
from games.climbing.state import Gift, Hand, State, Turn
from games.errors import IllegalMove
from games.game import Outcome, with_item

GIVE = "give "


def mover(rules: Rules, state: State) -> int | None:
    """None once the game is over."""
    if len(state.out) == (len(state.hands) - 1 if rules.plays_on else 1):
        return None
    return state.gift_due.giver if state.gift_due else state.turn


def waiting(rules: Rules, state: State) -> dict[int, int]:
    seat = mover(rules, state)
    return {} if seat is None else {seat: len(state.history) + sum(bool(gift.cards) for gift in state.gifts)}


def outcome(rules: Rules, state: State) -> Outcome | None:
    return Outcome(rules.standings(state)) if mover(rules, state) is None else None


def guarding(plays: Sequence[Play], hand: Packed) -> list[Play]:
    """The plays, less every single but the hand's highest."""
    highest = (hand.bit_length() - 1) // 4
    return [play for play in plays if play.size > 1 or play.strength == highest]


def allowed_plays(rules: Rules, state: State) -> list[Play]:
    """The plays that keep every duty of the seat on turn."""
    hand = rules.pack(state.hands[state.turn])
    plays = rules.plays(hand, state.to_beat.play if state.to_beat else None)
    if state.must_include:
        plays = [play for play in plays if state.must_include in play.text]
    if rules.guards_last_card and len(state.hands[(state.turn + 1) % len(state.hands)]) == 1:
        plays = guarding(plays, hand)
    return plays


def may_pass(state: State, plays: list[Play]) -> bool:
    return state.to_beat is not None and not (state.must_beat and plays)


def legal_moves(rules: Rules, state: State, seat: int) -> list[str]:
    if seat != mover(rules, state):
        return []
    if gift := state.gift_due:
        choices = combinations(state.hands[seat], gift.size)
        return list(dict.fromkeys(GIVE + rules.write(cards) for cards in choices))
    plays = allowed_plays(rules, state)
    return [PASS] * may_pass(state, plays) + [play.text for play in plays]


def apply(rules: Rules, state: State, seat: int, move: str) -> State:
    if move.startswith(HINT):
        return replace(state, hint=read_move(rules, state, seat, move.removeprefix(HINT)))
    play, cards = _checked(rules, state, seat, move)
    if gift := state.gift_due:
        return give(rules, state, gift, cards)
    return _after(state, turns.Turn(seat, play, cards, hinted=state.hint is not None))


def read_move(rules: Rules, state: State, seat: int, move: str) -> str:
    """As `legal_moves` writes it, or card by card if the player chose suits that the ranks alone would not take."""
    _, cards = _checked(rules, state, seat, move)
    if not cards:
        return PASS
    written = rules.write(cards)
    if pick(state.hands[seat], written) != cards:
        written = format_cards(cards)
    return GIVE + written if state.gift_due else written


def give(rules: Rules, state: State, gift: Gift, cards: Hand) -> State:
    """The state once one of its gifts is made with these cards."""
    hands = with_item(state.hands, gift.giver, _without(state.hands[gift.giver], cards))
    hands = with_item(hands, gift.taker, rules.in_order(hands[gift.taker] + cards))
    gifts = with_item(state.gifts, state.gifts.index(gift), replace(gift, cards=cards))
    return replace(state, hands=hands, gifts=gifts, hint=None)


def _after(state: State, turn: Turn) -> State:
    hands = with_item(state.hands, turn.seat, _without(state.hands[turn.seat], turn.cards))
    standing = turn if turn.play or state.to_beat is None else state.to_beat
    seat, leads = turns.next_turn([len(hand) for hand in hands], turn.seat, standing.seat)
    return replace(
        state,
        hands=hands,
        turn=seat,
        history=(*state.history, turn),
        to_beat=None if leads else standing,
        out=state.out if hands[turn.seat] else (*state.out, turn.seat),
        must_include=None,
        hint=None,
    )


def _without(hand: Hand, cards: Hand) -> Hand:
    return tuple(card for card in hand if card not in cards)


def _checked(rules: Rules, state: State, seat: int, move: str) -> tuple[Play | None, Hand]:
    """The play and the cards of a legal move. A gift has no play, and a pass has neither."""
    if mover(rules, state) is None:
        raise IllegalMove("The game is over.")
    if seat != mover(rules, state):
        raise IllegalMove("It is not your turn.")
    hand = state.hands[seat]
    if gift := state.gift_due:
        cards = () if is_pass(move) else _picked(hand, move.lower().removeprefix(GIVE))
        if len(cards) != gift.size:
            raise IllegalMove("Choose exactly {count} cards to give.", count=gift.size)
        return None, cards

    plays = allowed_plays(rules, state)
    if is_pass(move):
        if state.to_beat is None:
            raise IllegalMove("It is your lead, so you cannot pass.")
        if not may_pass(state, plays):
            raise IllegalMove("You can beat {to_beat}, so you must.", to_beat=rules.show(state.to_beat.cards))
        return None, ()

    cards = _picked(hand, move)
    if rules.suits_count and not named_cards(move):  # the weakest play with those ranks is meant
        ranks = [card.rank for card in cards]
        alike = [play for play in plays if [card[0] for card in play.text.split()] == ranks]
        cards = pick(hand, min(alike, key=lambda play: play.strength).text) if alike else cards
    packed = rules.pack(cards)
    for play in plays:
        if play.packed == packed:
            return play, cards
    raise _why_not(rules, state, cards)


def _picked(hand: Hand, move: str) -> Hand:
    require_distinct(named_cards(move) or ())
    typed_ranks(move)
    return pick(hand, move)


def _why_not(rules: Rules, state: State, cards: Hand) -> IllegalMove:
    """The first rule that the cards break."""
    hand, packed = state.hands[state.turn], rules.pack(cards)
    play = next((play for play in rules.plays(rules.pack(hand), None) if play.packed == packed), None)
    if play is None:
        return rules.why_no_play(cards)
    if state.to_beat and (rival := state.to_beat.play) and not play.beats(rival):
        mine, theirs = rules.show(cards), rules.show(state.to_beat.cards)
        if play.shape == rival.shape:
            if len(play.body) < play.size and play.kind is rival.kind:
                return IllegalMove(
                    "{play} is not higher than {to_beat}: kickers do not count.", play=mine, to_beat=theirs
                )
            return IllegalMove("{play} is not higher than {to_beat}.", play=mine, to_beat=theirs)
        if rival.kind is Kind.BOMB:
            return IllegalMove("Only a higher bomb beats {to_beat}.", to_beat=theirs)
        if play.size == rival.size:
            return IllegalMove("{play} is not the same kind of play as {to_beat}.", play=mine, to_beat=theirs)
        return IllegalMove(
            "To beat {to_beat}, play the same number of cards: {needed}, not {size}.",
            to_beat=theirs,
            needed=rival.size,
            size=play.size,
        )
    if state.must_include:
        return IllegalMove(
            "The first play must include {card}, the lowest card dealt.",
            card=rules.show([state.must_include]),
        )
    return IllegalMove(
        "The next player has one card left, so a single must be your highest: {card}.",
        card=rules.show(hand[-1:]),
    )
