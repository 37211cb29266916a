"""The puzzles that each member has seen face up in a replay."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "studied_puzzles",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("puzzle", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "user_id", "puzzle", name=op.f("pk_studied_puzzles")),
    )
    op.create_index("studied_puzzles_by_time", "studied_puzzles", ["guild_id", "at", "user_id", "puzzle"])
