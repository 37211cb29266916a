"""Record who chose each move. Earlier moves, and those that version 1.0.0 goes on logging, say "unknown"."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("moves", sa.Column("chooser", sa.Text(), nullable=False, server_default="unknown"))
