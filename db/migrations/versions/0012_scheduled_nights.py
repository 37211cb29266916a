"""The weekly night becomes a scheduled night, and each reminder a sign-up for once."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

LOBBY_SECONDS = 600


def upgrade() -> None:
    op.create_table(
        "sign_ups",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("is_weekly", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "user_id", name=op.f("pk_sign_ups")),
    )
    op.execute("INSERT INTO sign_ups SELECT guild_id, user_id, false FROM reminders")
    op.drop_table("reminders")

    # The night keeps its time. Its timer now rings earlier, to open the lobby.
    op.execute(
        "INSERT INTO timers (guild_id, kind, subject, due_at) "
        "SELECT guild_id, 'server event', '', 0 FROM timers WHERE kind = 'weekly night'"
    )
    op.execute(
        f"UPDATE timers SET kind = 'scheduled night', due_at = due_at - {LOBBY_SECONDS} WHERE kind = 'weekly night'"
    )
    op.execute("UPDATE timers SET kind = 'scheduled night notice' WHERE kind = 'weekly night notice'")
    op.execute("UPDATE changes SET action = 'scheduled_night' WHERE action = 'weekly_night'")

    connection = op.get_bind()
    find = sa.text("SELECT guild_id, settings FROM servers WHERE settings LIKE '%weekly_night%'")
    save = sa.text("UPDATE servers SET settings = :settings WHERE guild_id = :guild_id")
    for guild_id, stored in connection.execute(find).all():
        settings = json.loads(stored)
        settings["scheduled_night"] = settings.pop("weekly_night", None)
        connection.execute(save, {"guild_id": guild_id, "settings": json.dumps(settings)})
