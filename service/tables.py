"""The tables of members and releases. Changing one needs a revision in `migrations/versions`.

Times are whole seconds since 1970. A `digest` is the SHA-256 of a secret, which is itself never stored.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    UniqueConstraint,
)

metadata = MetaData()

facts = Table(
    "facts",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)
members = Table(
    "members",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("email", String, index=True),
    Column("subject", String, index=True),  # the provider's issuer and its id for this person
    Column("added", BigInteger, nullable=False),
    Column("removed", BigInteger),  # the row stays, so that the provider cannot let them in again
)
credentials = Table(
    "credentials",
    metadata,
    Column("digest", String, primary_key=True),
    Column("member", String, ForeignKey("members.id"), nullable=False, index=True),
    Column("expires", BigInteger),  # the owner's never does
)
invites = Table(
    "invites",
    metadata,
    Column("digest", String, primary_key=True),
    Column("member", String, ForeignKey("members.id"), nullable=False, index=True),
    Column("expires", BigInteger, nullable=False),
    Column("challenge", String),  # if set, the digest of the only attempt that may use it
)
chunks = Table(
    "chunks",
    metadata,
    Column("asset", String, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("content", LargeBinary, nullable=False),
)
drafts = Table(
    "drafts",
    metadata,
    Column("id", String, primary_key=True),
    Column("made", BigInteger, nullable=False),
    Column("report", JSON, nullable=False),
)
releases = Table(
    "releases",
    metadata,
    Column("sha256", String, primary_key=True),
    Column("id", String, nullable=False),
    Column("version", String, nullable=False),
    Column("name", String, nullable=False),
    Column("engine", Integer, nullable=False),
    Column("parts", JSON, nullable=False),
    Column("published", BigInteger, nullable=False),
    UniqueConstraint("id", "version", name="one_release_a_version"),
)
