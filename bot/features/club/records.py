"""Keeping the club's rows in step with its settings, erasing a member from them, and exporting them."""

from bot.base.export_cells import member_cells
from bot.base.spreadsheets import write_csv
from bot.engine.transaction import Transaction
from bot.features.club import crown, routines
from bot.features.club.house_rules import ClubRules
from bot.features.club.routines import SEASONS_END, WEEKLY_NIGHT, WEEKS_END
from bot.features.club.weekly_night import NOTICE_DELAY, NOTICE_TIMER
from db import crowns
from db.member_sets import TO_REMIND


def follow_setting(tx: Transaction, name: str) -> None:
    """Whichever setting moves the weekly night or calls it off, the change is announced."""
    before = routines.due_at(tx, WEEKLY_NIGHT)
    if name == "weekly_night":
        routines.unplan(tx, WEEKLY_NIGHT)
        if ClubRules.of(tx.rules).weekly_night is None:
            TO_REMIND.clear(tx.connection, tx.guild_id)
    if name == "crown_role":
        crown.follow_role(tx)
    for routine in (WEEKLY_NIGHT, WEEKS_END, SEASONS_END):
        routines.plan(tx, routine)
    if routines.due_at(tx, WEEKLY_NIGHT) != before or (before and name == "club_channel"):
        tx.schedule(NOTICE_TIMER, "", tx.now + NOTICE_DELAY)


def erase_member(tx: Transaction, user_id: int) -> None:
    """A crown's row stays until the role has been taken back."""
    TO_REMIND.set(tx.connection, tx.guild_id, user_id, False)
    crown.take_from(tx, user_id)


def export_club(tx: Transaction) -> dict[str, bytes]:
    """A server with no reminder and no crown gets no file."""
    listed = [
        *((user_id, "reminder") for user_id in TO_REMIND.members(tx.connection, tx.guild_id)),
        *((each.user_id, "crown") for each in crowns.of_server(tx.connection, tx.guild_id)),
    ]
    if not listed:
        return {}
    names = tx.names((user_id for user_id, _ in listed))
    rows = ((*member_cells(names, user_id), what) for user_id, what in listed)
    return {"club.csv": write_csv(("member", "name", "has"), rows)}
