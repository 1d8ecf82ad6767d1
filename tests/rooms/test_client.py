import json
import stat
from concurrent.futures import Future
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.graphics.compositor import frame_hash
from engine.rooms.transport import Reply
from engine.scenes.story.state import PLAYER
from tests.rooms.rig import HANG, LOSE_ANSWER, REFUSE, Player, seated
from tests.service.hosting import ok
from tests.service.together import ANN, DOOR, LEVER, TALLY, WELL, station

GAME = "c11e" * 8


@pytest.fixture(scope="module")
def release(service):
    return service.publish(station(game=GAME))


@pytest.fixture
def room(service, release):
    return seated(service, release, "Ann", "<b>{mine}</b>")


@pytest.fixture
def ann(room, tmp_path):
    """She has yet to connect."""
    player = Player(tmp_path / "ann", room[1]["link"])
    yield player
    player.wire.close()


def test_a_player_pastes_a_link_plays_and_is_back_in_the_room_next_time(room, tmp_path):
    ann = Player(tmp_path)
    ann.shell.perform("menu")
    ann.choose("Play together").choose("Paste and join")
    assert "What you have copied is no invite link, and no https address." in ann.told
    ann.clipboard = f" {room[1]['link']}\n"
    ann.press("ControlLeft", "KeyV").settle().do(TALLY, ANN)
    assert ann.game.context.prompt.line and not ann.shell.menu.is_open
    ann.press("Escape").settle()
    assert ann.play.can_resume
    ann.lobby.close()
    (file,) = tmp_path.glob("*.json")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert room[1]["link"].partition("#")[2] not in file.read_text()

    again = Player(tmp_path).settle()
    assert (again.game.variables["mine"], again.play.can_resume) == (1, True)
    assert not again.wire.to("/art") and again.wire.to("/renew")
    again.shell.perform("menu")
    assert "Save game" not in again.offers
    again.choose("Play together").choose("Play alone")
    assert again.shell is again.lobby.home
    assert Player(tmp_path).lobby.client is None


def test_nothing_moves_until_the_service_has_approved_the_route(ann):
    ann.settle().wire.spoil("/actions", HANG)
    start, ticks = ann.play.acting.poses[PLAYER].cell, ann.game.ticks
    ann.begin("walk 4 4").run(4)
    assert ann.play.acting.poses[PLAYER].cell == start
    assert ann.game.ticks - ticks > 200 and "Waiting for the service…" in ann.told
    ann.wire.fault = lambda request: None
    assert ann.run(5, lambda: ann.play.acting.walk).play.acting.walk.route[-1] == (4, 4)
    assert ann.settle().play.player.cell == (4, 4)


def test_a_held_key_walks_on_without_a_pause_though_answers_are_late(ann):
    wire, late = ann.settle().wire, []

    def send(request):
        late.append((wire.now + 0.15, future := Future(), wire.exchange(request)))
        return future

    def deliver():
        while late and late[0][0] <= wire.now:
            _, future, reply = late.pop(0)
            future.set_result(reply)
        walking.append(ann.play.acting.walk is not None)
        return ann.play.acting.poses[PLAYER].cell == (5, 6)

    wire.send, walking = send, []
    ann.shell.key("ArrowDown", True)
    ann.run(10, deliver, frame=1 / 60)
    assert ann.play.acting.poses[PLAYER].cell == (5, 6)
    assert all(walking[walking.index(True) : -1])


def test_peers_walk_in_the_scene_under_their_names_and_shared_flags_arrive(ann, room, tmp_path):
    ben = Player(tmp_path / "ben", room[2]["link"]).settle()
    ann.settle().do(DOOR)
    assert ann.play.notes[0] == ("locked", "It is dark.")
    (peer,) = ann.play.peers.values()
    assert peer.name == "<b>{mine}</b>"
    ben.do("walk 5 5")
    places = [ann.run(0.01, frame=1 / 60) and peer.acting.place(PLAYER) for _ in range(300)]
    assert places[-1] == (5, 5)
    assert max(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(places)) < 0.3
    shown = frame_hash(ann.game.frame())
    ann.play.peers = {}
    assert frame_hash(ann.game.frame()) != shown
    ben.do(TALLY, LEVER)
    ann.run(1).settle()
    assert [ann.game.variables[name] for name in ("lit", "cheers", "total", "mine")] == [True, 1, 1, 0]
    assert ann.do(DOOR).run(0.5).play.site.name == "cellar" and not ann.play.peers
    assert ben.do(WELL).play.player.ended == "drowned"


def test_a_call_is_retried_unchanged_for_30_seconds_and_reconnect_applies_it_once(ann):
    ann.settle().wire.spoil("/actions", LOSE_ANSWER)
    ann.wire.sent.clear()
    ann.begin(TALLY).run(40, lambda: ann.says)
    times, requests = zip(*ann.wire.to("/actions"), strict=True)
    assert 5 <= times[1] - times[0] < 5.5 and 30 <= ann.wire.now - times[0] < 30.2
    assert len(requests) > 4 and all(each == requests[0] for each in requests)
    assert "does not answer" in ann.says and ann.press("Escape").offers[0] == "Reconnect"
    ann.wire.fault = lambda request: None
    ann.choose("Reconnect").settle()
    assert ann.wire.to("/actions")[-1][1] == requests[0]
    assert ann.game.variables["total"] == 1


@settings(max_examples=8, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from([None, None, LOSE_ANSWER, HANG, REFUSE, Reply(502, b"<html>")]), max_size=25))
def test_every_intent_counts_once_whatever_the_network_loses(service, release, tmp_path_factory, faults):
    ann = Player(tmp_path_factory.mktemp("ann"), seated(service, release, "Ann")[1]["link"])
    coming, client = iter(faults), ann.lobby.client
    ann.wire.fault = lambda request: next(coming, None)

    def is_free():
        if client.trouble:
            ann.choose(ann.offers[0])
        return ann.game.context.room and not ann.says and ann.game.scene.ready and not client.view["due"]

    for _ in range(3):
        ann.run(300, is_free, frame=0.25).begin(TALLY)
    assert ann.run(300, is_free, frame=0.25).game.variables["total"] == 3


@pytest.mark.parametrize("fault", [HANG, Reply(200, b"not the art")])
def test_art_that_is_late_or_damaged_is_reported_within_12_seconds_and_can_be_retried(ann, fault):
    ann.wire.spoil("/art", fault)
    ann.run(13, lambda: "art" in ann.says)
    assert ann.wire.now - ann.wire.to("/core")[0][0] < 12.2 and "Try again" in ann.offers
    ann.wire.fault = lambda request: None
    ann.choose("Try again").settle()
    assert len(ann.wire.to("/core")) == 1


def test_a_damaged_cache_is_fetched_again(ann, tmp_path):
    ann.settle().lobby.close()
    for file in (tmp_path / "ann").glob("*.part"):
        file.write_bytes(file.read_bytes()[:-1])
    assert Player(tmp_path / "ann").settle().wire.to("/art")


def test_play_goes_on_without_music_which_is_given_up_after_8_seconds(ann):
    ann.wire.spoil("/music", HANG)
    ann.settle().do(TALLY).run(9, lambda: ann.told)
    assert 7.9 < ann.wire.now - ann.wire.to("/music")[0][0] < 8.2
    assert ann.told == {"The music did not load. Try again under Options, Play together."}
    ann.wire.fault, game = lambda request: None, ann.game
    ann.shell.perform("menu")
    ann.choose("Play together").choose("Load the music again").run(0.2)
    assert (ann.lobby.client.music, ann.game, game.variables["mine"]) == ("loaded", game, 1)
    assert game.pack is ann.lobby.client.pack


def test_control_is_taken_only_when_asked_for_and_can_be_taken_back(ann, tmp_path):
    ann.settle()
    other = Player(tmp_path / "ann").run(1)
    assert "in use in another game" in other.says
    ann.do(TALLY)
    other.choose("Take control").settle().do(TALLY)
    assert "has taken control" in ann.begin(TALLY).run(1).says
    ann.choose("Take control back").settle().run(0.2)
    assert ann.game.variables["mine"] == 2
    assert "has taken control" in other.run(2).says


def test_a_member_who_loses_their_seat_or_is_removed_is_told(ann, room, service):
    ann.settle()
    ok(service.owner.delete(f"/rooms/{room[0]}/members/{room[1]['id']}"))
    assert "no seat" in ann.run(2).says
    ok(service.owner.delete(f"/members/{room[1]['id']}"))
    assert "has removed you" in ann.choose("Try again").run(1).says
    assert ann.offers == ["Play alone", "Quit game"]


def test_a_used_invite_is_refused_plainly(ann, room, tmp_path):
    ann.settle()
    assert "invite is used" in Player(tmp_path / "late", room[1]["link"]).run(1).says


def test_the_capability_is_renewed_in_play_and_one_that_has_lapsed_is_called_expired(ann, service, tmp_path):
    ann.settle().run(700, frame=20)
    assert len(ann.wire.to("/renew")) == 2
    ann.lobby.close()
    (file,) = (tmp_path / "ann").glob("*.json")
    kept = json.loads(file.read_text())
    ok(service.client(kept["token"]).delete("/session"))
    file.write_text(json.dumps(kept | {"expires": 1}))
    assert "has expired" in Player(tmp_path / "ann").run(1).says


@pytest.mark.parametrize(
    ("health", "said"), [({"service": "another"}, "Another service"), ({}, "not a room service")]
)
def test_the_capability_goes_to_no_other_service_at_the_same_address(ann, tmp_path, health, said):
    ann.settle().lobby.close()
    again = Player(tmp_path / "ann")
    again.wire.spoil("/healthz", Reply(200, json.dumps(health).encode()))
    assert said in again.run(1).says
    assert [request.token for _, request in again.wire.sent] == [""]


def test_a_release_of_another_engine_is_not_loaded(ann, release):
    ann.wire.spoil(release["sha256"], Reply(200, json.dumps(release | {"engine": 99}).encode()))
    assert "another version of the game" in ann.run(1).says and not ann.wire.to("/core")


def test_a_moved_room_is_followed(ann, room, service):
    ann.settle().do(TALLY)
    newer = service.publish(station("1.1.0", GAME, name="Second"))
    ok(service.owner.post(f"/rooms/{room[0]}/move", json={"release": newer["sha256"]}))
    ann.run(3).do(TALLY)
    assert "The room now plays version 1.1.0." in ann.told
    assert (ann.game.pack.game["name"], ann.game.variables["mine"]) == ("Second", 2)


def test_a_member_of_two_rooms_chooses(ann, room, service, release):
    body = {"release": release["sha256"], "name": "Annex", "members": [room[1]["id"]]}
    annex = ok(service.owner.post("/rooms", json=body))["id"]
    ann.run(1).choose("Enter Annex").settle()
    assert ann.wire.to(f"/{annex}/control")
