"""The four rules of fair play hold in every game and mode, however badly people behave.

Three members play at random, and meanwhile idle, leave, come back, erase themselves and use the host's powers.
The test keeps its own account of who stayed, and compares that with what was promised and what was stored.
"""

from dataclasses import dataclass
from random import Random

import pytest

from bot.engine.timing import deadline, idle_deadline
from bot.features.games.boards import RACES
from bot.features.games.registry import PRESENTERS
from games.game import Verdict
from games.registry import GAMES
from tests.bot.test_monkey import assert_shown_is_stored
from tests.messages import labels, text

TAPS = 80
"""For each game. It is dealt again until it has had so many, and each of its modes has been played."""


@dataclass
class Player:
    member: object
    is_asleep: bool = False
    has_left: bool = False
    is_erased: bool = False
    has_tapped: bool = False
    missed: int = 0
    promises: str = ""
    """What the prompts that they confirmed said."""

    @property
    def has_stayed(self):
        return not self.has_left and self.missed < (2 if self.has_tapped else 1)


@dataclass
class Sitting:
    club: object
    random: Random
    message: object
    code: str
    players: list
    moves_seen: int = 0
    taps: int = 0

    @property
    def table(self):
        return self.club.table(self.code)

    async def tap(self, player, verb, *arguments, on=None, values=None):
        self.taps += 1
        control = "|".join(map(str, (verb, self.code, *arguments)))
        return await self.club.press_id(player.member, on or self.message, control, values)

    async def play_out(self, temper):
        while (table := self.table).is_open:
            awake = [each for each in self.players if not (each.is_asleep or each.has_left)]
            if awake and self.random.random() < temper:
                deed = self.random.choice(
                    [self.doze, self.doze, self.leave, self.erase, self.skip, self.remove]
                )
                await deed(self.random.choice(awake))
            elif self.random.random() < temper / 2:
                await self.come_back(self.random.choice(self.players))
            elif ready := [seat for seat in table.turns if self.players[seat] in awake]:
                await self.move(table, self.random.choice(ready))
            else:
                await self.let_time_pass(table)
            self.read_the_log()

    async def move(self, table, seat):
        game, player = table.game, self.players[seat]
        moves = game.legal_moves(table.state, seat)
        move = self.random.choice([moves[0], moves[-1], self.random.choice(moves)])
        await self.tap(player, "move", table.turns[seat].decision, move)

    async def let_time_pass(self, table):
        due = (
            min(deadline(table, seat) for seat in table.turns)
            if table.game.has_clock
            else idle_deadline(table)
        )
        if (wait := due - self.club.env.now().timestamp()) > 600:
            await self.club.restart(after=wait - 600)
        await self.club.wait(min(max(wait, 0), 600) + 0.1)
        self.read_the_log()
        if self.table.is_open and self.random.random() < 0.3:
            await self.skip(None)

    def read_the_log(self):
        log = self.club.sql(f"SELECT seat, chooser FROM moves WHERE table_id = '{self.code}' ORDER BY number")
        for seat, chooser in log[self.moves_seen :]:
            player = self.players[seat]
            if chooser == "person" and not player.has_left:
                player.missed, player.has_tapped = 0, True
            elif chooser not in ("person", "forced"):
                assert player.is_asleep or player.has_left, f"the {chooser} moved for someone who was playing"
                assert chooser != "host" or player.missed, (
                    "the host skipped someone whose time had not run out"
                )
                player.missed += 1
        self.moves_seen = len(log)

    async def doze(self, player):
        player.is_asleep = True

    async def come_back(self, player):
        seat = self.table.seats[self.players.index(player)]
        if not player.is_erased and (seat.is_away or (seat.has_left and self.table.game.allows_return)):
            await self.tap(player, "come back")
            player.is_asleep, player.has_left, player.missed, player.promises = False, False, 0, ""
        elif not player.has_left:
            player.is_asleep = False

    async def leave(self, player):
        prompt = await self.tap(player, "resign")
        player.has_left, player.promises = True, text(self.club.now(prompt))
        await self.club.press(player.member, prompt, labels(self.club.now(prompt))[0])

    async def erase(self, player):
        prompt = await self.club.slash(player.member, "forgetme")
        player.has_left = player.is_erased = True
        await self.club.press(player.member, prompt, labels(self.club.now(prompt))[0])

    async def skip(self, _):
        """The host is in a hurry, though not so fast that only a moment's grace would stop them."""
        table = self.table
        host = self.players[table.host]
        if table.game.has_clock and not (host.is_asleep or host.has_left):
            if all(deadline(table, seat) > self.club.env.now().timestamp() + 12 for seat in table.turns):
                await self.club.wait(11)
            await self.tap(host, "skip", on=await self.club.slash(host.member, "help"))

    async def remove(self, rival):
        before = self.table
        host = self.players[before.host]
        if host is not rival and not (host.is_asleep or host.has_left):
            await self.tap(host, "expel", rival.member.id, on=await self.club.slash(host.member, "help"))
            assert (self.table.state, self.table.turns) == (before.state, before.turns), (
                "a removal changed the game"
            )

    def check_the_result(self):
        club, table = self.club, self.table
        rows = club.sql(f"SELECT user_id, won, lost, points FROM results WHERE contest = '{self.code}'")
        stored = {user_id: (bool(won), bool(lost), points) for user_id, won, lost, points in rows}
        owing = {
            user_id for (user_id,) in club.sql(f"SELECT user_id FROM debts WHERE contest = '{self.code}'")
        }
        known = {seat: each for seat, each in enumerate(self.players) if not each.is_erased}
        assert set(stored) | owing <= {each.member.id for each in known.values()}
        for player in known.values():
            if "as a loss" in player.promises:
                assert stored.get(player.member.id, (0, 0))[1], "told that it is a loss, but none was stored"
            if "draws a penalty" in player.promises:
                assert player.member.id in owing, "told of a penalty, but none was drawn"
        if not table.game.has_winners:
            assert not stored
        elif table.game.private:
            assert len(stored) == len(known), "walking away dodged a result"
        elif stayed := [seat for seat, each in enumerate(self.players) if each.has_stayed]:
            assert table.status == "finished", "abandoned while somebody was waiting"
            self.check_the_ranking(
                table, stayed, {seat: stored[each.member.id] for seat, each in known.items()}
            )
            assert owing == {user_id for user_id, (_, lost, _) in stored.items() if lost}
            assert_shown_is_stored(club, table, self.message)
        else:
            assert not any(won for won, _, _ in stored.values())

    def check_the_ranking(self, table, stayed, stored):
        earned = table.game.outcome(table.state).standings
        if len(stayed) == len(earned):
            by_the_cards = [
                (each.verdict is Verdict.WIN, each.verdict is Verdict.LOSS, each.points) for each in earned
            ]
            assert stored == dict(enumerate(by_the_cards)), "something other than play changed the result"
            return
        for seat, (_, lost, points) in stored.items():
            if seat not in stayed:
                assert lost, "someone who did not stay escaped the loss"
                assert points <= 0, "someone who did not stay gained points"
            else:
                assert not lost, "someone who stayed lost by another's absence"
                assert points >= earned[seat].points, "someone who stayed paid for another's absence"
        assert any(won for won, _, _ in stored.values()), "nobody who stayed won"
        best = min(earned[seat].place for seat in stayed)
        assert {seat for seat in stored if stored[seat][0]} == {s for s in stayed if earned[s].place == best}


async def deal(club, random, name, number):
    """Each deal takes the next value of every option that a server can set."""
    presenter, members = PRESENTERS[name], random.sample([club.alice, club.bob, club.carol], 3)
    choices = {option: list(default.names) for option, default in presenter.defaults.items()}
    options = {option: values[number % len(values)] for option, values in choices.items()}
    if GAMES[name].private:
        members, message = members[:1], (await club.slash(members[0], presenter.command, deal=3)).response
    else:
        fewest = GAMES[name].seats(GAMES[name].options())[0]
        members = members[: random.choice([max(fewest, 2), 3])]
        message = await club.start(presenter.command, *members, **options)
    return Sitting(club, random, message, club.table(message).id, [Player(member) for member in members])


@pytest.mark.parametrize("name", [name for name in GAMES if name not in RACES])  # a race has its own tests
async def test_only_play_changes_a_result(club, name):
    random, taps, deals = Random(name), 0, 0
    modes = max((len(default.names) for default in PRESENTERS[name].defaults.values()), default=1)
    while deals < 2 * modes or taps < (TAPS if GAMES[name].has_rivals else 10):
        sitting = await deal(club, random, name, deals)
        await sitting.play_out(temper=random.choice([0.15, 0.3, 0.5]))
        sitting.check_the_result()
        taps, deals = taps + sitting.taps + 3, deals + 1
