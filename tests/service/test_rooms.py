import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import func, select, update

from engine.rooms import protocol
from engine.rooms.protocol import RECEIPTS_KEPT, player_from, receipt_from
from engine.rooms.release import verified
from engine.scenes.story.core import Story
from engine.scenes.story.state import Intent, Room
from service.rooms.tables import receipts, rooms, seats
from service.tables import releases
from tests.service.hosting import Host, ok, refusal
from tests.service.together import (
    ANN,
    DIE,
    DOOR,
    GATE,
    LEVER,
    LOOP,
    TALLY,
    WELL,
    Client,
    party,
    room_for,
    station,
)


@pytest.fixture(scope="session")
def release(host):
    return host.publish(station())["sha256"]


def stored(host, room):
    with host.sql() as connection:
        keyed = (rooms, rooms.c.id), (seats, seats.c.room), (receipts, receipts.c.room)
        return [sorted(connection.execute(select(table).where(key == room))) for table, key in keyed]


def test_a_flag_is_shared_and_each_players_rules_answer_it_once(host, release):
    ann, bob = party(host, release, "Ann", "Bob")
    locked = bob.attempt(DOOR)
    assert (refusal(locked), locked.json()["error"]["said"]) == ((409, "locked"), "It is dark.")
    ann.do(TALLY, LEVER)
    assert (ann["cheers"], ann.view["due"]) == (1, "")
    assert (bob.sync()["due"], bob["lit"], bob["total"], bob["mine"], bob["cheers"]) == (
        "notice",
        True,
        1,
        0,
        0,
    )
    bob.do("notice", "notice", DOOR)
    assert (bob["cheers"], bob.view["due"], bob.view["player"]["map"]) == (1, "", "cellar")


def test_any_action_answers_what_others_have_changed(host, release):
    ann, bob = party(host, release, "Ann", "Bob")
    ann.do(LEVER)
    bob.do("walk 2 2")
    assert (bob["cheers"], bob.view["due"]) == (1, "")


def test_nothing_private_reaches_another_member(host, release):
    ann, bob = party(host, release, "Ann", "Bob")
    action = ann.action("walk 6 5")
    route = ok(ann.send(action))["receipt"]["route"]
    assert bob.sync()["peers"] == [
        {"id": ann.http.id, "name": "Ann", "cell": [6, 5], "facing": ann.view["player"]["facing"]}
    ]
    for intent in (ANN, "next", "leave", LEVER, DOOR):
        ann.do(intent)
        bob.sync(), bob.do(TALLY), bob.attempt("next"), bob.send(action), bob.post("control")
    assert bob.view["peers"] == []
    bob.received += bob.http.get("/rooms").content + bob.http.get(f"/rooms/{bob.room}").content
    for secret in (
        "swordfish",
        "amulet",
        "cellar",
        '"main"',
        json.dumps(route[1:], separators=(",", ":"))[1:],
    ):
        assert secret.encode() in ann.received
        assert secret.encode() not in bob.received
    assert ann.id.encode() not in bob.received


@settings(max_examples=8)
@given(
    st.lists(
        st.sampled_from(
            [TALLY, LEVER, ANN, DOOR, "next", "choose 1", "leave", "resume", "walk 4 4", "walk 9 9"]
        ),
        min_size=8,
        max_size=20,
    )
)
def test_a_room_plays_exactly_as_the_engine_does(host, release, intents):
    (ann,) = party(host, release, "Ann")
    core = ok(ann.http.get(f"/releases/{release}"))["parts"]["core"]["sha256"]
    story = Story(verified(ann.http.get(f"/releases/{release}/parts/core").content, core), "tale")
    player, room, _ = story.start()
    for intent in intents:
        player, room, receipt = story.apply(player, room, Intent.parse(intent))
        answer = ann.attempt(intent)
        if receipt.refusal:
            assert refusal(answer) == (409, receipt.refusal.cause)
            assert protocol.remedy(*refusal(answer)) == protocol.ADOPT
        else:
            assert receipt_from(ok(answer)["receipt"]) == receipt
        assert (player_from(ann.view["player"]), Room(ann.view["shared"])) == (player, room)


def test_the_dice_are_the_services_own(host, release):
    players, throws = party(host, release, "Ann", "Bob"), []
    for each in players:
        throws.append([(each.do(DIE), each["rolled"])[1] for _ in range(12)])
        dice = [json.loads(row.state)[1] for row in stored(host, each.room)[1]]
        assert not any(str(number).encode() in each.received for number in dice)
    assert throws[0] != throws[1]


def test_a_retry_gets_its_receipt_and_changes_nothing(host, release):
    (ann,) = party(host, release, "Ann")
    action = ann.action(TALLY)
    with ThreadPoolExecutor(6) as pool:
        answers = [ok(each) for each in pool.map(ann.send, [action] * 6)]
    ann.do("walk 5 5")
    assert all(each["receipt"] == ok(ann.send(action))["receipt"] for each in answers)
    assert (ann["mine"], ann["total"], ann.view["seq"]) == (1, 1, 3)


def test_a_rejected_action_names_its_cause_and_a_sync_writes_nothing(host, release):
    (ann,) = party(host, release, "Ann")
    ok(ann.send(done := ann.action(TALLY)))
    before, fresh = stored(host, ann.room), ann.action(TALLY)
    for action, cause in [
        (done | {"intent": LEVER}, "reused"),
        (done | {"seq": fresh["seq"]}, "reused"),
        (fresh | {"seq": done["seq"]}, "stale"),
        (fresh | {"seq": fresh["seq"] + 1}, "stale"),
        (fresh | {"release": "0" * 64}, "moved"),
        (fresh | {"intent": "walk 1 0"}, "unreachable"),
        (fresh | {"intent": "walk 9999999999 1"}, "unreachable"),
        (fresh | {"intent": "interact 99"}, "absent"),
        (fresh | {"intent": "choose 0"}, "silent"),
        (fresh | {"intent": "fly"}, "unknown"),
        (fresh | {"intent": "arrive"}, "due"),
        (fresh | {"client": "another"}, "retired"),
    ]:
        assert refusal(ann.send(action)) == (409, cause)
        assert cause in protocol.REMEDIES
    for bad in ({"seq": "3"}, {"seq": 2**70}, {"id": ""}, {"id": "a\n"}, {"intent": None}, {"dice": 6}):
        assert refusal(ann.send(fresh | bad)) == (422, "invalid")
    ann.sync(), ann.post("control")
    assert stored(host, ann.room) == before


def test_receipts_do_not_pile_up_and_an_old_action_stays_spent(host, release):
    (ann,) = party(host, release, "Ann")
    ok(ann.send(first := ann.action(TALLY)))
    ann.do(*[TALLY] * (RECEIPTS_KEPT + 2))
    assert refusal(ann.send(first)) == (409, "stale")
    assert (len(stored(host, ann.room)[2]), ann["mine"]) == (RECEIPTS_KEPT, RECEIPTS_KEPT + 3)
    assert len(ann.view["revealed"]) == 1  # though its condition held only at the first


def test_control_is_taken_explicitly_and_a_late_copy_takes_nothing(host, release):
    (first,) = party(host, release, "Ann")
    second, third = Client(first.http, first.room), Client(first.http, first.room)
    asked = second.post("control")
    assert refusal(asked) == (409, "controlled")
    first.do(TALLY)
    take = asked.json()["error"]["control"]
    assert ok(second.post("control", take=take)) == ok(second.post("control", take=take))
    assert [refusal(first.attempt(TALLY)), refusal(first.post("sync"))] == [(409, "retired")] * 2
    ok(third.post("control", take=third.post("control").json()["error"]["control"]))
    assert refusal(second.post("control", take=take)) == (409, "controlled")
    third.do(TALLY)
    assert third["mine"] == 2


def test_a_player_comes_back_from_an_outcome_but_not_from_an_ending(host, release):
    ann, bob = party(host, release, "Ann", "Bob")
    assert (ann.do(GATE)["outcome"], ann.view["due"]) == ("elsewhere", "arrive")
    assert refusal(ann.attempt(TALLY)) == (409, "due")
    assert ann.do("arrive", WELL)["outcome"] == "drowned"
    bob.do(LEVER)
    assert {refusal(ann.attempt(each)) for each in ("arrive", "notice", TALLY)} == {(409, "ended")}
    assert ann.view["due"] == ""


def test_a_story_that_loops_commits_nothing_and_only_its_own_room_waits(host, release):
    (ann,), (bob,) = party(host, release, "Ann"), party(host, release, "Bob")
    before = stored(host, ann.room)
    assert refusal(ann.attempt(LOOP)) == (409, "fault")
    assert (503, "busy") in (refusal(ann.attempt(LOOP)) for _ in range(5))
    bob.do(TALLY)
    assert (stored(host, ann.room), ann.sync()["shared"]["total"], bob["total"], bob["mine"]) == (
        before,
        0,
        1,
        1,
    )


def test_a_room_has_eight_members_however_they_race(host, release):
    ids = [host.invite(f"Guest {number}")["id"] for number in range(12)]
    assert refusal(host.owner.post("/rooms", json={"release": release, "members": ids[:9]})) == (
        409,
        "room_full",
    )
    room = room_for(host, release)
    with ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(lambda each: host.owner.put(f"/rooms/{room}/members/{each}"), ids))
    assert sorted(map(refusal, answers)) == [(200, None)] * 8 + [(409, "room_full")] * 4
    seated = ok(host.owner.get(f"/rooms/{room}"))["members"]
    ok(host.owner.delete(f"/members/{seated[0]['id']}"))
    assert refusal(host.owner.put(f"/rooms/{room}/members/{seated[0]['id']}")) == (404, "not_found")
    assert len(ok(host.owner.put(f"/rooms/{room}/members/owner"))["members"]) == 8


def test_whoever_is_removed_is_out_at_once(host, release):
    ann, bob, cat = party(host, release, "Ann", "Bob", "Cat")
    assert len(ann.sync()["peers"]) == 2
    ok(host.owner.delete(f"/members/{bob.http.id}"))
    ok(host.owner.delete(f"/rooms/{ann.room}/members/{cat.http.id}"))
    assert [bob.attempt(TALLY).status_code, cat.attempt(TALLY).status_code] == [401, 404]
    assert cat.http.get(f"/releases/{release}").status_code == 404
    assert (ann.sync()["peers"], ann["total"]) == ([], 0)
    ok(host.owner.delete(f"/rooms/{ann.room}"))
    assert (ann.post("sync").status_code, stored(host, ann.room)) == (404, [[], [], []])


def test_a_room_needs_a_story_of_this_engine(host):
    release = host.publish(station())["sha256"]
    assert refusal(host.owner.post("/rooms", json={"release": release, "story": "x"})) == (422, "no_story")
    with host.sql() as connection:
        connection.execute(update(releases).where(releases.c.sha256 == release).values(engine=99))
    assert refusal(host.owner.post("/rooms", json={"release": release})) == (409, "incompatible")
    with host.sql() as connection:
        assert not connection.scalar(select(func.count()).where(rooms.c.release == release))


def test_a_room_moves_whole_or_not_at_all(host, release):
    game = "5" * 32
    old = host.publish(station("1.9.0", game))["sha256"]
    ann, bob = party(host, old, "Ann", "Bob")
    ann.do(TALLY, LEVER, DOOR)
    bob.do(TALLY, TALLY, "walk 4 4", ANN, "next")
    renames = [
        {"kind": "variable", "from": "mine", "to": "own"},
        {"kind": "map", "from": "cellar", "to": "vault"},
    ]
    lossy = host.publish(station("1.10.0-rc.1", game, "own", "vault", renames=renames[:1]))["sha256"]
    new = host.publish(station("1.10.0", game, "own", "vault", renames=renames))["sha256"]
    assert bob.sync()["release"] == old
    before, was = stored(host, ann.room), bob.view

    def move(to, **more):
        return host.owner.post(f"/rooms/{ann.room}/move", json={"release": to, **more})

    report = ok(move(lossy, dry_run=True))
    problems = {each["name"]: each["problem"] for each in report["players"]}
    assert (report["possible"], problems["Bob"], "“cellar”" in problems["Ann"]) == (False, None, True)
    assert refusal(move(lossy)) == (409, "cannot_move")
    report = ok(move(new, dry_run=True))
    assert all("The variable “mine” is now “own”." in each["changes"] for each in report["players"])
    assert stored(host, ann.room) == before

    assert ok(move(new)) == report | {"moved": True}
    assert refusal(bob.attempt("next")) == (409, "moved")
    assert (bob.view["release"], bob["own"], bob["total"], bob["word"]) == (new, 2, 3, "swordfish")
    assert (bob.view["player"]["turn"], bob.view["player"]["inventory"]) == (
        was["player"]["turn"],
        {"amulet": 1},
    )
    assert len(bob.view["revealed"]) == 1 and bob.view["revealed"] != was["revealed"]
    bob.do("next", "choose 0", "next", TALLY)
    assert (ann.sync()["player"]["map"], ann["own"], ann["total"]) == ("vault", 1, 4)
    assert [refusal(move(each)) for each in (old, lossy, new)] == [(409, "not_newer")] * 3
    assert refusal(move(release)) == (409, "other_game")


def test_receipts_control_and_presence_hold_across_processes(host, release, tmp_path):
    """SQLite has one process, so there it is the next one."""
    ann, bob, cat = party(host, release, "Ann", "Bob", "Cat")
    receipt = ok(ann.send(action := ann.action(ANN)))["receipt"]
    if host.database:
        with host.sql() as connection:
            kept = connection.exec_driver_sql(
                "SELECT relpersistence FROM pg_class WHERE relname = 'presence'"
            )
            assert kept.scalar() == "u"  # unlogged
        other = Host(host.data, host.database).start()
    else:
        host.kill()
        other = host.start()
    try:
        ann.http = other.client(ann.http.token)
        assert (ok(ann.send(action))["receipt"], ann.view["seq"]) == (receipt, 2)
        bob.do(LEVER)
        cat.sync()
        left = time.monotonic()
        assert (ann.sync()["shared"]["lit"], len(ann.view["peers"])) == (True, 2)
        while len(ann.sync()["peers"]) == 2:
            assert time.monotonic() - left < 60
            time.sleep(0.5)
            bob.sync()
        assert time.monotonic() - left > protocol.SEEN_SECONDS - 1
        assert [each["name"] for each in ann.view["peers"]] == ["Bob"]
        ok(host.owner.delete(f"/rooms/{ann.room}/members/{bob.http.id}"))
        assert ann.sync()["peers"] == []
    finally:
        if other is not host:
            other.__exit__()
