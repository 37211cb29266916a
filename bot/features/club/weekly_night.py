"""The weekly night: announcing it, **Remind me**, and calling people to it."""

from bot.base.clock import DAY, MINUTE
from bot.base.i18n import Refusal, Translator, translator
from bot.base.markup import lines, relative_time, small
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.club.house_rules import ClubRules
from bot.features.club.routines import WEEKLY_NIGHT, claim, latest_moment, next_moment
from bot.transport.announcements import Announcement, Post, Posted
from bot.transport.guilds import Guilds
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Button, Screen, Style, action, row, screen
from db import totals
from db.member_sets import TO_REMIND
from db.timers import Timer

NOTICE_TIMER = "weekly night notice"
NOTICE_DELAY = MINUTE
"""An admin who corrects the time within this long causes only one announcement."""
PINGS_A_MESSAGE = 75
"""So many mentions fit in a message's 2,000 characters."""
MOST_REMINDERS = 10 * PINGS_A_MESSAGE

controls = Controls()


def remind_button(label: str) -> Button:
    return Button(label, action("remind me"), emoji="🔔")


def when_line(t: Translator, moment: float) -> str:
    """Each reader's client shows the time in their own zone."""
    return t(
        "🌙 The next game night is {date}, {when}.", date=f"<t:{round(moment)}:F>", when=relative_time(moment)
    )


@controls.handle("remind me")
async def remind_me(request: Request) -> None:
    def work(tx: Transaction) -> float:
        moment = next_moment(tx, WEEKLY_NIGHT)
        if moment is None:
            raise Refusal("This server has no weekly night now. `/night` starts one at any time.")
        waiting = TO_REMIND.members(tx.connection, tx.guild_id)
        if len(waiting) >= MOST_REMINDERS and request.person.id not in waiting:
            raise Refusal("The list is full: {count} people will be reminded.", count=MOST_REMINDERS)
        TO_REMIND.set(tx.connection, tx.guild_id, request.person.id, True)
        return moment

    t, moment = request.t, await request.write(work)
    promise = lines(when_line(t, moment), t("🔔 I will ping you once, as it starts."))
    await request.show(screen(promise, row(Button(t("Do not remind me"), action("do not remind me")))))


@controls.handle("do not remind me")
async def do_not_remind_me(request: Request) -> None:
    t = request.t
    await request.write(lambda tx: TO_REMIND.set(tx.connection, tx.guild_id, request.person.id, False))
    await request.show(screen(t("🔕 I will not ping you."), row(remind_button(t("Remind me")))))


async def announce(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    """Say when the next night is, or that the one which was announced is off."""

    def work(tx: Transaction) -> None:
        tx.cancel(NOTICE_TIMER)
        moment = next_moment(tx, WEEKLY_NIGHT)
        if moment or ClubRules.of(tx.rules).announced_night:
            tx.amend(announced_night=moment)
            NOTICE.queue(tx)

    await transactions.write(timer.guild_id, work)


def _draw_notice(tx: Transaction, about: str) -> Post:
    club = ClubRules.of(tx.rules)
    t, moment = translator(tx.rules.spoken), next_moment(tx, WEEKLY_NIGHT)
    if moment is None:
        return Post(screen(t("🌙 The weekly game night is called off.")), [club.club_channel])
    note = t("It comes round every week while people are playing. Only those who ask are pinged.")
    shown = screen(lines(when_line(t, moment), small(note)), row(remind_button(t("Remind me"))))
    return Post(shown, [club.club_channel])


async def call_players(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    """After a week with no games it stays silent, unless this night was announced or somebody asked for a reminder."""

    def work(tx: Transaction) -> None:
        moment = claim(tx, WEEKLY_NIGHT, timer) and latest_moment(tx, WEEKLY_NIGHT)
        was_lively = (totals.latest_result(tx.connection, tx.guild_id) or 0) >= tx.now - 7 * DAY
        was_announced = moment == ClubRules.of(tx.rules).announced_night
        if moment and (was_lively or was_announced or TO_REMIND.members(tx.connection, tx.guild_id)):
            INVITATION.queue(tx, until=moment + WEEKLY_NIGHT.grace)

    await transactions.write(timer.guild_id, work)


def _for_games(tx: Transaction, shown: Screen) -> Post:
    """A post that opens games goes to the club's channel if that allows them, or else to one that does."""
    own = ClubRules.of(tx.rules).club_channel
    return Post(shown, [own] if tx.rules.allows_games_in(own) else [*tx.rules.channels, own])


def _draw_invitation(tx: Transaction, about: str) -> Post | None:
    is_on = next_moment(tx, WEEKLY_NIGHT) is not None
    return _for_games(tx, _call_screen(translator(tx.rules.spoken))) if is_on else None


def _queue_pings(tx: Transaction, link: str) -> None:
    """The number who are still waiting tells one message of pings from the next."""
    if waiting := TO_REMIND.members(tx.connection, tx.guild_id):
        PINGS.queue(tx, f"{link} {len(waiting)}")


def _draw_pings(tx: Transaction, about: str) -> Post | None:
    t, waiting = translator(tx.rules.spoken), TO_REMIND.members(tx.connection, tx.guild_id)[:PINGS_A_MESSAGE]
    return _for_games(tx, _ping_screen(t, waiting, about.split()[0])) if waiting else None


def _spend_reminders(tx: Transaction, posted: Posted) -> None:
    for user_id in posted.screen.pings:
        TO_REMIND.set(tx.connection, tx.guild_id, user_id, False)
    _queue_pings(tx, posted.about.split()[0])


def _call_screen(t: Translator) -> Screen:
    return screen(
        lines(f"### 🌙 {t('It is game night!')}", t("Whoever comes first hosts it.")),
        row(Button(t("Join"), action("night new"), Style.GO), remind_button(t("Remind me next week"))),
    )


def _ping_screen(t: Translator, user_ids: list[int], link: str) -> Screen:
    players = " ".join(f"<@{user_id}>" for user_id in user_ids)
    text = t(
        "🔔 [Game night is starting]({link}), as you asked to be told: {players}", link=link, players=players
    )
    return Screen((text,), None, tuple(user_ids))


NOTICE = Announcement("weekly night notice post", _draw_notice)
INVITATION = Announcement(
    "weekly night invitation", _draw_invitation, lambda tx, posted: _queue_pings(tx, posted.link)
)
PINGS = Announcement("weekly night pings", _draw_pings, _spend_reminders)
