"""The backups that docs/hosting.md describes, taken while the service runs."""

import sqlite3
import subprocess
from contextlib import closing

from service.database import SQLITE_FILE
from tests.service.hosting import Host, ok
from tests.service.together import TALLY, party, station


def test_a_restored_backup_has_the_members_releases_and_rooms(host, new_database, request, tmp_path):
    release = host.publish(station())["sha256"]
    (ann,) = party(host, release, "Ann")
    ann.do(TALLY)
    (data := tmp_path / "data").mkdir()
    (data / "owner.credential").write_text(host.credential)
    if database := new_database():
        programs, dump = request.getfixturevalue("postgres").programs, tmp_path / "backup.dump"
        subprocess.run([programs / "pg_dump", "--format=custom", "--file", dump, host.database], check=True)
        subprocess.run([programs / "pg_restore", "--no-owner", "--dbname", database, dump], check=True)
    else:
        with closing(sqlite3.connect(host.data / SQLITE_FILE)) as live:
            live.execute("VACUUM INTO ?", [str(data / SQLITE_FILE)])
    with Host(data, database) as restored:
        art = f"/releases/{release}/parts/art"
        assert restored.owner.get(art).raise_for_status().content == host.owner.get(art).content
        ann.http = restored.client(ann.http.token)
        ok(ann.attempt(TALLY))
        assert ann["mine"] == 2
