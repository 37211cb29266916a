"""A result keeps the number of mistakes that its review marked."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("results", sa.Column("mistakes", sa.Integer()))
    reviewed = sa.text("mistakes IS NOT NULL")
    op.create_index(
        "results_reviewed",
        "results",
        ["guild_id", "user_id", "at"],
        sqlite_where=reviewed,
        postgresql_where=reviewed,
    )
