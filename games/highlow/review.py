"""Reviewing high-low. A move is judged by the exact odds of the next card.

The chance to win is exact where only the cards and the player's own next two calls can decide. Elsewhere it depends on
how others will play, or on too many cards, so it is an estimate: the call at hand has its exact odds, and every later
one is taken to be right as often as the better call usually is.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from games.highlow.chances import USUAL_CHANCE, Call
from games.highlow.state import BANK, KEEP_GOING, PASS, Mode, Player, Run, State, Status, View
from games.highlow.streaks import streak_chance
from games.highlow.together import CARDS_IN_A_RUN, RUNS, SURE_PRICE, price
from games.judging import Assessment, Basis, Decisions, Hidden, Mistake, Reviewer, Unit, move_by_move

_LEAST_CHANCE_LOST = 0.05
_LEAST_POINTS_LOST = 3
_IMAGINED_GAMES = 300
_LONGEST_AIM = 15
_MOST_EXACT_CALLS = 2


def hidden(state: State) -> Hidden:
    return Hidden(undealt=state.deck)


def judge(view: View, seat: int, move: str) -> Mistake | None:
    if view.run:
        return _judge_in_a_run(view, view.run, seat, move)
    odds = view.odds
    if move == PASS:
        return None
    if move == KEEP_GOING:
        if not _passing_wins(view, seat):
            return None
        mistake = Mistake(move, PASS, float(1 - min(map(odds.of, odds.calls))), 1, Unit.SUCCESS)
    else:
        best = max(odds.calls, key=odds.of)
        mistake = Mistake(move, best.value, float(odds.of(Call(move))), float(odds.of(best)), Unit.SUCCESS)
    return mistake if mistake.cost >= _LEAST_CHANCE_LOST else None


def _passing_wins(view: View, seat: int) -> bool:
    """The last player of a round is already ahead."""
    others = [player for other, player in enumerate(view.players) if other != seat]
    streak = view.players[seat].streak
    is_ahead = all(player.status is not Status.WAITING and player.points < streak for player in others)
    return view.mode is Mode.ROUND and bool(others) and is_ahead


def _judge_in_a_run(view: View, run: Run, seat: int, move: str) -> Mistake | None:
    """By the pot to expect once a card has decided. In the last run the standings matter more than that.

    Nobody knows who else will bank, so the move is given its whole pot, and every other choice the least share of one.
    """
    if run.number == RUNS:
        return None
    odds = view.odds
    pots = {call.value: float(odds.if_decided(call) * (run.pot + price(odds, call))) for call in odds.calls}
    if run.pot:
        pots[BANK] = run.pot
    crowd = len(view.still_in_the_run) if view.splits_pot else 1
    pots = {choice: pot if choice == move else pot / crowd for choice, pot in pots.items()}
    best = max(pots, key=pots.__getitem__)
    mistake = Mistake(move, best, pots[move], pots[best], Unit.POINTS)
    return mistake if mistake.cost >= _LEAST_POINTS_LOST else None


def assess(views: Sequence[View], decisions: Decisions, seat: int) -> Assessment:
    found = move_by_move(chance, judge)(views, decisions, seat)
    exact = (index for index, view in enumerate(views[:-1]) if _calls_to_win(view, seat) is not None)
    return found._replace(exact_from=next(exact, None))


def _calls_to_win(view: View, seat: int) -> int | None:
    """The right calls that the seat still needs, if nobody else's play matters and they are few enough to work out.

    Alone, any banked streak is a win. The last player of a round wins by equalling the lead, unless that
    would leave everyone level and so start a tie-break.
    """
    others = [player for other, player in enumerate(view.players) if other != seat]
    is_last = view.mode is Mode.ROUND and all(player.status is not Status.WAITING for player in others)
    if view.turn != seat or view.tied or (others and not is_last):
        return None
    lead = max((player.points for player in others), default=0)
    calls = max(lead - view.players[seat].streak, 0 if view.may_pass else 1)
    would_be_level = {player.points for player in others} == {view.players[seat].streak + calls}
    return None if would_be_level or calls > _MOST_EXACT_CALLS else calls


def chance(view: View, seat: int) -> float:
    if (calls := _calls_to_win(view, seat)) is not None:
        return streak_chance(view.odds, calls) if calls else 1
    if view.run:
        run = view.run
        return _chance_together(view.players, run.number, run.pot, run.cards_decided, seat, view.splits_pot)
    if view.players[seat].is_out:
        return 0
    if view.turn is None:
        return 1
    at_hand = float(max(map(view.odds.if_decided, view.odds.calls)))
    if view.tied:
        is_top = view.players[seat].points == max(player.points for player in view.players)
        return is_top * _outlasts(view, view.tied, seat, at_hand)
    if view.mode is Mode.SUDDEN_DEATH:
        still_in = tuple(other for other in view.order if not view.players[other].is_out)
        return _outlasts(view, still_in, seat, 1 if view.may_pass else at_hand)
    return _chance_in_a_round(view, view.turn, seat, at_hand)


def _outlasts(view: View, callers: tuple[int, ...], seat: int, at_hand: float) -> float:
    """The chance that someone else is wrong first, when all make one call each in turn."""
    if seat not in callers:
        return 1
    calls_away = (callers.index(seat) - callers.index(view.turn)) % len(callers)
    wrong_first_if_next = (1 - USUAL_CHANCE) / (1 - USUAL_CHANCE ** len(callers))
    wrong_first_later = at_hand * USUAL_CHANCE ** ((calls_away - 1) % len(callers)) * wrong_first_if_next
    return 1 - wrong_first_later - (0 if calls_away else 1 - at_hand)


def _chance_in_a_round(view: View, turn: int, seat: int, at_hand: float) -> float:
    """Each player in turn aims at the streak that gives them the best chance of keeping the lead."""
    lead = max(player.points for player in view.players)
    mine = view.players[seat]
    # The chance of each longest streak so far, together with whether the seat holds it.
    leads = {(lead, mine.status is Status.PASSED and mine.points == lead): 1.0}
    to_play = [other for other in view.order if view.players[other].status is Status.WAITING]
    for place, player in enumerate(to_play, 1):
        after: dict[tuple[int, bool], float] = defaultdict(float)
        streak, is_on_turn = view.players[player].streak, player == turn
        for (longest, is_mine), share in leads.items():
            aim, reached = _aim(
                longest,
                streak,
                is_on_turn and view.may_pass,
                at_hand if is_on_turn else USUAL_CHANCE,
                len(to_play) - place,
            )
            after[aim, player == seat] += share * reached
            after[longest, is_mine] += share * (1 - reached)
        leads = after
    return sum(share for (_, is_mine), share in leads.items() if is_mine)


@lru_cache(maxsize=4096)
def _aim(longest: int, streak: int, may_pass: bool, next_call: float, rivals_left: int) -> tuple[int, float]:
    """The best streak to stop at, and the chance of getting there."""
    least = max(longest + 1, streak + (not may_pass))
    reached = {
        aim: next_call * USUAL_CHANCE ** (aim - streak - 1) if aim > streak else 1
        for aim in range(least, least + _LONGEST_AIM)
    }
    best = max(reached, key=lambda aim: reached[aim] * (1 - USUAL_CHANCE ** (aim + 1)) ** rivals_left)
    return best, reached[best]


@lru_cache(maxsize=256)
def _chance_together(
    players: tuple[Player, ...], run: int, pot: int, decided: int, seat: int, splits_pot: bool
) -> float:
    """From imagined games in which all make the better call, and each banks after a random number of cards."""
    random, wins = Random(0), 0
    rivals = [other for other, player in enumerate(players) if player.status is not Status.LEFT]
    if seat not in rivals:
        return 0
    still_in = [other for other in rivals if players[other].status is Status.WAITING]
    runs = [(still_in, pot, CARDS_IN_A_RUN - decided), *[(rivals, 0, CARDS_IN_A_RUN)] * (RUNS - run)]
    for _ in range(_IMAGINED_GAMES):
        totals = {other: float(players[other].points) for other in rivals}
        for callers, at_stake, cards in runs:
            right_calls = next((card for card in range(cards) if random.random() > USUAL_CHANCE), cards)
            aims = random.choices(range(0 if at_stake else 1, cards + 1), k=len(callers))
            for caller, aim in zip(callers, aims, strict=True):
                if aim <= right_calls:
                    totals[caller] += (at_stake + aim * SURE_PRICE / USUAL_CHANCE) / (
                        aims.count(aim) if splits_pot else 1
                    )
        wins += totals[seat] == max(totals.values())
    return wins / _IMAGINED_GAMES


REVIEWER = Reviewer(Basis.EXACT, assess)
