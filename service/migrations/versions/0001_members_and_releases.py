"""Members, their credentials, assets and releases."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "facts",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("email", sa.String, index=True),
        sa.Column("subject", sa.String, index=True),
        sa.Column("added", sa.BigInteger, nullable=False),
        sa.Column("removed", sa.BigInteger),
    )
    op.create_table(
        "credentials",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("member", sa.String, sa.ForeignKey("members.id"), nullable=False, index=True),
        sa.Column("expires", sa.BigInteger),
    )
    op.create_table(
        "invites",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("member", sa.String, sa.ForeignKey("members.id"), nullable=False, index=True),
        sa.Column("expires", sa.BigInteger, nullable=False),
        sa.Column("challenge", sa.String),
    )
    op.create_table(
        "chunks",
        sa.Column("asset", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "drafts",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("made", sa.BigInteger, nullable=False),
        sa.Column("report", sa.JSON, nullable=False),
    )
    op.create_table(
        "releases",
        sa.Column("sha256", sa.String, primary_key=True),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("version", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("engine", sa.Integer, nullable=False),
        sa.Column("parts", sa.JSON, nullable=False),
        sa.Column("published", sa.BigInteger, nullable=False),
        sa.UniqueConstraint("id", "version", name="one_release_a_version"),
    )
