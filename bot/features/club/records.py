"""Keeping the club's rows in step with its settings, erasing a member from them, and exporting them."""

from bot.base.export_cells import member_cells
from bot.base.spreadsheets import write_csv
from bot.engine.transaction import Transaction
from bot.features.club import crown, routines, scheduled_night, server_event
from bot.features.club.house_rules import ClubRules
from bot.features.club.routines import SCHEDULED_NIGHT, SEASONS_END, WEEKS_END
from db import crowns, sign_ups


def follow_setting(tx: Transaction, name: str) -> None:
    """Whichever setting moves the scheduled night or calls it off, the change is announced."""
    before = routines.due_at(tx, SCHEDULED_NIGHT)
    if name == "scheduled_night":
        routines.unplan(tx, SCHEDULED_NIGHT)
        if ClubRules.of(tx.rules).scheduled_night is None:
            sign_ups.clear(tx.connection, tx.guild_id)
    if name in ("crown_role", "crownless_role"):
        crown.follow_role(tx)
    for routine in (SCHEDULED_NIGHT, WEEKS_END, SEASONS_END):
        routines.plan(tx, routine)
    scheduled_night.forget_if_past(tx)
    after = routines.due_at(tx, SCHEDULED_NIGHT)
    if after != before or (before and name == "club_channel"):
        scheduled_night.announce_soon(tx)
    if before or after:
        server_event.keep_in_step(tx)


def erase_member(tx: Transaction, user_id: int) -> None:
    """A crown's row stays until the role has been taken back."""
    sign_ups.remove(tx.connection, tx.guild_id, user_id)
    crown.take_from(tx, user_id)


def export_club(tx: Transaction) -> dict[str, bytes]:
    """A server with no sign-up and no crown gets no file."""
    signed_up = sign_ups.of_server(tx.connection, tx.guild_id)
    listed = [
        *(
            (user_id, "weekly sign-up" if is_weekly else "sign-up")
            for user_id, is_weekly in signed_up.items()
        ),
        *((each.user_id, "crown") for each in crowns.of_server(tx.connection, tx.guild_id)),
    ]
    if not listed:
        return {}
    names = tx.names(user_id for user_id, _ in listed)
    rows = ((*member_cells(names, user_id), what) for user_id, what in listed)
    return {"club.csv": write_csv(("member", "name", "has"), rows)}
