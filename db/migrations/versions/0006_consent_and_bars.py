"""Members who have turned penalties off, members who are barred, and what swapping a penalty needs."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("debts", sa.Column("channel_id", sa.BigInteger(), nullable=True))
    op.add_column("debts", sa.Column("was_swapped", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "opt_outs",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "user_id", name=op.f("pk_opt_outs")),
    )
    op.create_table(
        "bars",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("fingerprint", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("barred_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "fingerprint", name=op.f("pk_bars")),
    )
