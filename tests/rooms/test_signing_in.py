import time

import httpx

from engine.rooms.browser import invite_by_browser
from tests.rooms.rig import Player
from tests.service.hosting import Host, ok
from tests.service.identity import CLIENT, SECRET, Identity
from tests.service.together import TALLY, station


def test_a_player_signs_in_through_the_browser_and_plays_on_while_the_provider_is_down(tmp_path, monkeypatch):
    def browse(url):
        with httpx.Client(follow_redirects=True, trust_env=False, timeout=60) as browser:
            browser.get(url)

    monkeypatch.setattr("webbrowser.open", browse)
    monkeypatch.setenv("PLAYBENCH_OIDC_SECRET", SECRET)
    with (
        Identity() as identity,
        Host(tmp_path / "data", "", "--oidc-issuer", identity.url, "--oidc-client", CLIENT) as host,
    ):
        identity.claims = {"sub": "1", "email": "ann@example.org", "email_verified": True}
        member = host.invite("Ann", email="ann@example.org")["id"]
        ok(
            host.owner.post(
                "/rooms", json={"release": host.publish(station())["sha256"], "members": [member]}
            )
        )
        ann = Player(tmp_path / "ann", host.url, browser=invite_by_browser).run(0.01)
        assert "in the browser" in ann.says
        ann.run(300, lambda: time.sleep(0.01) or ann.game.context.room).settle().lobby.close()
        identity.down = True
        assert Player(tmp_path / "ann").settle().do(TALLY).game.variables["mine"] == 1
        identity.shutdown()
