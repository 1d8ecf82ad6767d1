import json
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.errors import Refused
from service.limits import require_tame_json
from tests.service.hosting import Host, ok, refusal
from tests.service.releasing import zipped

JSON = {"Content-Type": "application/json"}
_VALUES = st.recursive(
    st.text('[]{}"\\u0 ', max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text('["\\', max_size=3), inner, max_size=3)
    ),
)


def depth_of(value):
    if isinstance(value, str):
        return 0
    return 1 + max(map(depth_of, value.values() if isinstance(value, dict) else value), default=0)


@given(_VALUES)
def test_depth_is_measured_exactly_whatever_the_strings_hold(value):
    body = json.dumps([value]).encode()
    require_tame_json(body, depth_of([value]))
    with pytest.raises(Refused):
        require_tame_json(body, depth_of(value))


def test_a_body_that_is_too_large_deep_or_odd_is_refused_and_changes_nothing(host):
    before, ann = ok(host.owner.get("/members")), host.member()
    large = [b" " * 1024] * 65
    for client, path in ((host.stranger, "/sign-in"), (ann, "/session/renew")):
        assert refusal(client.post(path, content=b"".join(large))) == (413, "too_large")
        assert refusal(client.post(path, content=iter(large))) == (413, "too_large")
    assert refusal(host.owner.post("/members", content=b"[" * 99_000, headers=JSON)) == (422, "too_deep")
    for body in (
        *(b"", b"{", b"\xff", b"[]", b'{"name": 1}', b'{"name": " "}', b'{"name": "a", "\\ud800": 1}'),
        *(b'{"name": "a\\u0000"}', b'{"name": "\\ud800"}', b'{"name": ' + b"9" * 9000 + b"}"),
    ):
        assert host.owner.post("/members", content=body, headers=JSON).status_code in (400, 422), body
    assert refusal(host.stranger.post("/sign-in", content=b'{"invite": "\\ud800"}', headers=JSON))[0] == 422
    assert refusal(host.owner.delete("/members/%00")) == (404, "not_found")
    assert len(ok(host.owner.get("/members"))["members"]) == len(before["members"]) + 1


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = "member_rate=5", "stranger_rate=1", "body_seconds=1", "check_megabytes=16", "asset_bytes=2000"
    folder = tmp_path_factory.mktemp("strict")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(folder))
        host = Host(folder / "data", "", *(f"--limit={each}" for each in limits)).start()
    yield host
    host.__exit__()


def test_a_body_that_never_ends_is_given_up_on(strict):
    with socket.create_connection(("127.0.0.1", strict.port), 30) as connection:
        connection.sendall(b"POST /sign-in HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
        assert connection.recv(100).startswith(b"HTTP/1.1 408")


def test_a_check_that_needs_too_much_memory_ends_alone(strict):
    assert refusal(strict.owner.put(f"/assets/{'0' * 64}", content=iter([b"x" * 2001]))) == (413, "too_large")
    answer = strict.owner.post("/validations", content=zipped({"game.yaml": b"format: 1\n"}))
    assert refusal(answer) == (422, "check_failed")
    ok(strict.stranger.get("/healthz"))


def test_a_check_that_takes_too_long_is_ended(tmp_path):
    slow = {f"maps/{number}.yaml": b"format: 1\nobjects:\n" + b"- {}\n" * 90_000 for number in range(99)}
    with Host(tmp_path / "data", "", "--limit=check_seconds=1") as host:
        answer = host.owner.post("/validations", content=zipped(slow | {"game.yaml": b"format: 1\n"}))
        assert refusal(answer) == (422, "check_too_slow")


def test_whoever_calls_too_often_is_slowed_down_and_nobody_else_is(strict):
    ann, bo = strict.member(), strict.member()
    for client, allowed in ((ann, 200), (strict.client("a guess"), 401)):
        answers = [client.get("/session") for _ in range(150)]
        assert answers[0].status_code == allowed
        assert {each.status_code for each in answers} == {allowed, 429}
        assert all("Retry-After" in each.headers for each in answers if each.status_code == 429)
    assert 429 in {
        strict.stranger.post("/sign-in", json={"invite": "a guess"}).status_code for _ in range(50)
    }
    ok(bo.get("/session"))
    ok(strict.stranger.get("/healthz"))
