"""What the next round will be: its game, its tables and hands, and whether it is the final."""

from math import inf, sqrt
from typing import Any

from bot.base.clock import MINUTE
from bot.engine.house_rules import HouseRules
from bot.features.games.opening import chosen_options
from bot.features.games.registry import PRESENTERS
from bot.features.night.night import MINUTES, Group, Night, Round
from bot.features.night.seating import seat, table_sizes
from bot.features.night.standings import places
from bot.ui.as_round import AsRound
from games.shuffle import Stream

ROUND_SECONDS = 4 * MINUTE
BREAK_SECONDS = 20
SECONDS_BETWEEN_HANDS = 6
MOST_HANDS = 10
LONGEST_HAND = 1.5 * ROUND_SECONDS
"""A game whose hand takes longer is played only if the host picks it."""
FINAL_WEIGHT = 2
DUEL_WEIGHT = 3
"""Between two players a lead grows fastest, so their final must count for more to leave the title open."""

AS_ROUNDS: dict[str, AsRound] = {name: each.as_round for name, each in PRESENTERS.items() if each.as_round}


def rounds_left(night: Night) -> float:
    """How many more the host's choice of length has room for."""
    if night.plan.rounds is not None:
        return night.plan.rounds - len(night.rounds)
    if night.plan.minutes is None:
        return inf
    return (night.plan.minutes * MINUTE - night.seconds_played) / (ROUND_SECONDS + BREAK_SECONDS)


def next_weight(night: Night) -> int:
    """A final that comes early can swing the score as far as the rounds that it replaces would have.

    So a host who is ahead gains nothing by ending the night.
    """
    left = rounds_left(night)
    if left >= 2 and not night.is_ending:
        return 1
    usual = DUEL_WEIGHT if len(places(night)) == 2 else FINAL_WEIGHT
    return round(sqrt(usual**2 + (0 if left == inf else max(left - 1, 0))))


def gives_title(night: Night, more_rounds: int = 0) -> bool:
    """A night must run for half its length. One with no set length must run as long as the shortest."""
    if night.plan.rounds is not None:
        return 2 * (len(night.rounds) + more_rounds) >= night.plan.rounds
    minutes = (night.seconds_played + more_rounds * ROUND_SECONDS) / MINUTE
    return minutes >= (night.plan.minutes / 2 if night.plan.minutes else min(MINUTES))


def games_on(night: Night) -> list[str]:
    return [name for name in night.plan.games or night.offer.games if name in night.offer.games]


def next_game(night: Night) -> str | None:
    """Games for the whole group take turns with small tables, and each game waits for its turn.

    A game that seats two people apart from the rest waits one turn more. The first round is the first game that fits.
    None if the admins have switched all the night's games off.
    """
    played = [each.game for each in night.rounds]
    wants_whole_group = next_weight(night) == 1 and not (played and AS_ROUNDS[played[-1]].is_for_all)

    def misfit(name: str) -> tuple[bool, bool, int]:
        game, as_round = PRESENTERS[name].game, AS_ROUNDS[name]
        sizes = table_sizes(len(night.ready) or 1, as_round.most_at_a_table)
        needs_computer = sizes[-1] < game.seats(game.options())[0]
        is_unsuited = not night.plan.games and (
            needs_computer or as_round.hand_seconds(sizes[0]) > LONGEST_HAND
        )
        has_a_pair = len(sizes) > 1 and sizes[-1] == 2
        return is_unsuited, as_round.is_for_all != wants_whole_group, played.count(name) + has_a_pair

    misfits = {name: misfit(name) for name in games_on(night)}
    best = [name for name, each in misfits.items() if each == min(misfits.values())]
    if not played:
        return next(iter(best), None)
    return Stream(night.secret, f"game:{night.tables_opened}").choice(best) if best else None


def given_options(night: Night, game: str) -> dict[str, object]:
    """The host's choices come first, and then what suits a round."""
    chosen = {
        name.partition(".")[2]: each for name, each in night.plan.rules.items() if name.startswith(f"{game}.")
    }
    return {**AS_ROUNDS[game].options, **chosen}


def options_for(rules: HouseRules, night: Night, game: str) -> Any:
    """Whatever the night does not give takes the server's default."""
    return chosen_options(rules, PRESENTERS[game], given_options(night, game))[0]


def next_round(night: Night, game: str) -> Round:
    weight, as_round = next_weight(night), AS_ROUNDS[game]
    tables = seat(night, as_round.most_at_a_table, is_final=weight > 1)

    def hands(players: list[int]) -> int:
        # Where the game's points are the score, every table needs the same chance to earn them.
        seats = len(tables[0] if night.counts_points else players)
        return min(
            max(1, round(ROUND_SECONDS / (as_round.hand_seconds(seats) + SECONDS_BETWEEN_HANDS))), MOST_HANDS
        )

    return Round(game, [Group(each, hands(each)) for each in tables], weight=weight, sat_out=absent(night))


def absent(night: Night) -> list[int]:
    """Those who have a place and are not in, unless the host removed them."""
    placed = ((place.player, night.players[place.player]) for place in places(night))
    return [number for number, player in placed if not (player.is_in or player.is_removed)]
