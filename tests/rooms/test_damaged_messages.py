"""Neither side of a room is brought down by a damaged message from the other."""

import json
import random
from contextlib import closing

import pytest
from hypothesis import settings

from engine.rooms.transport import Reply
from tests.fuzz.mutations import damaged, with_wrong_value
from tests.rooms.rig import Player, seated
from tests.service.together import ANN, DOOR, LEVER, TALLY, party, station

ROUNDS = settings().max_examples


@pytest.fixture(scope="module")
def release(service):
    return service.publish(station(game="da3a" * 8))


def test_the_service_answers_a_damaged_call_with_a_result_or_a_cause(service, release):
    (ann,), chance = party(service, release["sha256"], "Ann"), random.Random(1)
    statuses, logged = set(), service.log.stat().st_size
    for _ in range(3 * ROUNDS):
        intent = chance.choice([TALLY, ANN, "walk 3 4", "choose 0", "next"])
        route, body = chance.choice(
            [*[("actions", ann.action(intent))] * 4, ("sync", {}), ("control", {"take": 0})]
        )
        content = damaged(chance, json.dumps({"client": ann.id} | body).encode())
        answer = ann.http.post(
            f"/rooms/{ann.room}/{route}", content=content, headers={"content-type": "application/json"}
        )
        statuses.add(answer.status_code)
        assert answer.status_code == 200 or answer.json()["error"]["message"], content
        ann.post("sync")
    assert {200, 409, 422} <= statuses and 500 not in statuses
    assert b"Traceback" not in service.log.read_bytes()[logged:]


def test_a_game_that_gets_a_damaged_answer_plays_on_or_says_what_is_wrong(service, release, tmp_path):
    for number in range(ROUNDS // 2):
        chance = random.Random(number)
        ann = Player(tmp_path / str(number), seated(service, release, "Ann")[1]["link"])
        ending = chance.choice(
            ["/actions"] * 6 + ["/control", "/control", "/sync", "/rooms", release["sha256"]]
        )

        def spoil(request, ann=ann, chance=chance, ending=ending):
            if request.path.endswith(ending) and chance.random() < 0.6:
                reply = ann.wire.exchange(request)
                return Reply(reply.status, json.dumps(with_wrong_value(chance, reply.data)).encode())
            return None

        ann.wire.fault = spoil
        try:
            for intent in (TALLY, ANN, "next", "next", "choose 0", "next", LEVER, DOOR):
                ann.run(1.2, frame=0.2).game.frame()
                if ann.lobby.client.trouble:
                    assert ann.says and ann.offers
                    break
                ann.begin(intent)
        finally:
            ann.wire.close()


@pytest.mark.parametrize("damage", [{"release": ""}, {"player": {}}, {"peers": [1]}, {"story": "other"}])
def test_a_view_that_does_not_fit_the_release_is_not_played_and_can_be_asked_for_again(
    service, release, tmp_path, damage
):
    ann = Player(tmp_path, seated(service, release, "Ann")[1]["link"])
    with closing(ann.wire):
        ann.wire.fault = lambda request: (
            Reply(200, json.dumps(ann.wire.exchange(request).data | damage).encode())
            if request.path.endswith("/control")
            else None
        )
        assert ann.run(2).lobby.client.trouble.name == "no_service"
        ann.wire.fault = lambda request: None
        assert ann.choose(ann.offers[0]).settle().do(TALLY).game.variables["mine"] == 1
