"""Which release a room may play, and loading it."""

from engine.core.data import Record
from engine.rooms.release import ENGINE_MAJOR
from service.database import Database
from service.errors import Refused
from service.releases import core_of, release_of
from service.rooms.referee import Referee


def playable(database: Database, sha256: str) -> Record:
    """The release, if it is for this engine."""
    with database.read() as connection:
        release = release_of(connection, sha256)
    if release["engine"] != ENGINE_MAJOR:
        message = (
            f"The release is for engine {release['engine']}, and this service has engine {ENGINE_MAJOR}."
        )
        raise Refused(409, "incompatible", message)
    return release


def referee_of(database: Database, sha256: str, story: str) -> Referee:
    """`story` may be empty for a release that has only one."""
    playable(database, sha256)
    stories = (pack := core_of(database, sha256))["story"]
    if not stories:
        raise Refused(422, "no_story", "Only a story can be played in a room, and this release has none.")
    if story not in stories and (story or len(stories) > 1):
        raise Refused(422, "no_story", f"Name one of the release's stories: {', '.join(sorted(stories))}.")
    return Referee(pack, sha256, story or next(iter(stories)))


def precedence(version: str) -> tuple[object, ...]:
    """Orders semantic versions, as semver.org does."""
    numbers, _, label = version.partition("+")[0].partition("-")
    parts = [(0, int(each), "") if each.isdecimal() else (1, 0, each) for each in label.split(".")]
    return *map(int, numbers.split(".")), not label, parts
