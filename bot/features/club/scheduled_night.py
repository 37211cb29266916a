"""The scheduled night: announcing it, and opening its lobby."""

from bot.base.clock import DAY, MINUTE
from bot.base.i18n import translator
from bot.base.markup import lines, small
from bot.engine.house_rules import HouseRules
from bot.engine.lobby import Venue
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.checkup.telling import ask_for_checkup
from bot.features.club import pings
from bot.features.club.house_rules import ClubRules
from bot.features.club.routines import SCHEDULED_NIGHT, claim, next_moment, occasion_moment
from bot.features.club.signing_up import sign_up_button, tonight, when_line
from bot.features.night import planning, threads, wording
from bot.features.night.night import Night
from bot.transport.announcements import Announcement, Post
from bot.transport.guilds import Guilds
from bot.transport.permissions import may_post
from bot.ui.parts import row, screen
from db import sign_ups, timers, totals
from db.timers import Timer

NOTICE_TIMER = "scheduled night notice"
NOTICE_DELAY = MINUTE
"""An admin who corrects the time within this long causes only one announcement."""
SHORTEST_LOBBY = 5 * MINUTE
"""A lobby that opens late still gives people this long to come."""


def channels_for_night(rules: HouseRules) -> list[int]:
    """It is played in the first of these that the bot may post in."""
    own = ClubRules.of(rules).club_channel
    return [own] if own and rules.allows_games_in(own) else list(rules.channels)


def channel_for_night(guilds: Guilds, guild_id: int, rules: HouseRules) -> int | None:
    return next((each for each in channels_for_night(rules) if may_post(guilds.get(guild_id), each)), None)


def draft_night(tx: Transaction, venue: Venue | None = None) -> Night:
    """The scheduled night as it would open now. It is not stored."""
    venue = venue or Venue(next(iter(channels_for_night(tx.rules)), 0), None, tx.rules.spoken)
    plan = planning.servers_plan(tx.rules)
    plan.games = tuple(game for game in plan.games if game not in tx.rules.games_off)
    night = planning.draft(tx, plan, venue)
    night.fewest = ClubRules.of(tx.rules).fewest_players
    return night


def is_expected(tx: Transaction, moment: float) -> bool:
    """A weekly night rests while the server is quiet: nobody has played for a week, signed up or been told of it."""
    return (
        moment == ClubRules.of(tx.rules).announced_night
        or timers.due_at(tx.connection, tx.guild_id, NOTICE_TIMER) is not None
        or (totals.latest_result(tx.connection, tx.guild_id) or 0) >= tx.now - 7 * DAY
        or bool(sign_ups.of_server(tx.connection, tx.guild_id))
    )


def announce_soon(tx: Transaction) -> None:
    tx.schedule(NOTICE_TIMER, "", tx.now + NOTICE_DELAY)


async def announce(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    """Say when the next night is, or that the one which was announced is off."""

    def work(tx: Transaction) -> None:
        tx.cancel(NOTICE_TIMER)
        moment = next_moment(tx, SCHEDULED_NIGHT)
        if moment or ClubRules.of(tx.rules).announced_night:
            tx.amend(announced_night=moment)
            NOTICE.queue(tx)
        if moment:
            ask_for_checkup(tx)

    await transactions.write(timer.guild_id, work)


def _draw_notice(tx: Transaction, about: str) -> Post:
    club = ClubRules.of(tx.rules)
    t, moment = translator(tx.rules.spoken), next_moment(tx, SCHEDULED_NIGHT)
    if moment is None or club.scheduled_night is None:
        return Post(screen(t("🌙 The scheduled game night is called off.")), [club.club_channel])
    night = draft_night(tx)
    shown = screen(
        when_line(t, moment),
        lines(wording.choices(t, night), wording.stakes(t, night)),
        row(sign_up_button(t("Sign up"))),
        lines(
            small(t("It comes round every week while people are playing."))
            if club.scheduled_night.is_weekly
            else "",
            small(
                t(
                    "Sign up, and I will ping you {minutes} minutes before.",
                    minutes=SCHEDULED_NIGHT.lead // MINUTE,
                )
            ),
        ),
    )
    return Post(shown, [club.club_channel])


NOTICE = Announcement("scheduled night notice post", _draw_notice)


async def open_lobby(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    """With no channel to open it in, the timer is left to ring again, until the night is too late."""

    def look(tx: Transaction) -> tuple[HouseRules, float | None]:
        moment, earlier = occasion_moment(tx, SCHEDULED_NIGHT, timer), tonight(tx)
        # Its lobby is open already if an admin saved the same time again just before it.
        if moment is None or (earlier and (earlier.starts_at or 0) >= moment):
            return tx.rules, None
        return tx.rules, moment if is_expected(tx, moment) else None

    rules, moment = await transactions.read(timer.guild_id, look)
    channel_id = channel_for_night(guilds, timer.guild_id, rules) or 0
    if moment and not channel_id:
        await transactions.write(timer.guild_id, ask_for_checkup)
        return
    parent = threads.thread_parent(guilds.get(timer.guild_id), rules, channel_id)
    thread_id = await threads.open_thread(guilds, rules, parent, moment) if moment and parent else None

    def work(tx: Transaction) -> None:
        planned = next_moment(tx, SCHEDULED_NIGHT)
        if claim(tx, SCHEDULED_NIGHT, timer) and moment:
            _open(tx, moment, Venue(thread_id or channel_id, thread_id and channel_id, rules.spoken))
            if parent and not thread_id:
                ask_for_checkup(tx, channel_id)
        elif planned and planned <= tx.now and planned == ClubRules.of(tx.rules).announced_night:
            announce_soon(tx)  # it was promised, and has been missed
        forget_if_past(tx)

    await transactions.write(timer.guild_id, work)


def _open(tx: Transaction, moment: float, venue: Venue) -> None:
    night = draft_night(tx, venue)
    night.starts_at, night.opened_from = max(moment, tx.now + SHORTEST_LOBBY), venue.parent_id
    planning.save_new(tx, night)
    pings.ping_soon(tx, night)
    tx.cancel(NOTICE_TIMER)
    if next_moment(tx, SCHEDULED_NIGHT) is None:  # there is no later night that could be called off
        tx.amend(announced_night=None)


def forget_if_past(tx: Transaction) -> None:
    """A night for one date leaves the settings once it has opened, or has been missed."""
    when = ClubRules.of(tx.rules).scheduled_night
    if when and SCHEDULED_NIGHT.recurrence(tx.rules) and next_moment(tx, SCHEDULED_NIGHT) is None:
        tx.amend(scheduled_night=None)
