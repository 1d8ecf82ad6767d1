"""Rooms, their seats, receipts and presence."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("release", sa.String, sa.ForeignKey("releases.sha256"), nullable=False),
        sa.Column("story", sa.String, nullable=False),
        sa.Column("shared", sa.Text, nullable=False),
        sa.Column("version", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("room", sa.String, sa.ForeignKey("rooms.id"), primary_key=True),
        sa.Column("member", sa.String, sa.ForeignKey("members.id"), primary_key=True, index=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("state", sa.Text),
    )
    op.create_table(
        "receipts",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("member", sa.String, primary_key=True),
        sa.Column("slot", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seq", sa.BigInteger, nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("intent", sa.String, nullable=False),
        sa.Column("receipt", sa.Text, nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("seen", sa.Text, nullable=False),
    )
    if op.get_context().dialect.name == "postgresql":
        op.execute("ALTER TABLE presence SET UNLOGGED")
        for table in (
            "rooms",
            "seats",
            "receipts",
            "presence",
        ):  # so that a row's next version fits in its page
            op.execute(f"ALTER TABLE {table} SET (fillfactor = 60)")
