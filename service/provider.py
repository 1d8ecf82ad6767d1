"""Signing in through an OpenID Connect provider, by the code flow with PKCE, state and nonce.

It ends in a short-lived invite, which the game then trades like any other. Nothing is stored on the way: the
state, the nonce and the verifier all derive from one secret in the browser's cookie, so any process can finish.
"""

import hmac
import logging
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated
from urllib.parse import urlsplit

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.httpx_client import OAuth2Client
from authlib.oidc.core import CodeIDToken
from fastapi import APIRouter, Cookie, Query, Response
from fastapi.responses import RedirectResponse
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from sqlalchemy import Connection, select, update

from engine.core.data import GameError, Record
from engine.rooms.addresses import invite_link, safe_url
from service.context import Served, Service
from service.database import now
from service.errors import Refused
from service.members import LONGEST_NAME, PRESENT, add_invite, add_member
from service.pages import PRIVATE, invitation, page
from service.settings import Provider
from service.tables import members

router = APIRouter(tags=["signing in"])
_COOKIE, _CALLBACK = "playbench_sign_in", "/sign-in/callback"
_FLOW = re.compile(r"([0-9a-f]{64})\.([0-9]{1,5})\.([0-9a-f]{64}|)")
_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512"]
_WAIT_SECONDS, _FLOW_SECONDS, _CLOCK_SLACK = 4, 600, 60
_log = logging.getLogger("service")


def _derived(secret: str, purpose: str) -> str:
    return hmac.new(secret.encode(), purpose.encode(), "sha256").hexdigest()


def _provider_of(service: Service) -> Provider:
    if service.settings.provider is None:
        raise Refused(404, "no_provider", "This service has no identity provider. Ask for an invite link.")
    return service.settings.provider


@contextmanager
def _talking(service: Service) -> Iterator[tuple[OAuth2Client, Record]]:
    """A client, and the provider's description of itself. An error's text may hold a secret, so is not logged."""
    provider = _provider_of(service)
    try:
        with OAuth2Client(
            provider.client_id,
            provider.client_secret or None,
            scope=provider.scope,
            redirect_uri=service.url + _CALLBACK,
            code_challenge_method="S256",
            timeout=_WAIT_SECONDS,
        ) as client:
            facts = _fetch(client, f"{provider.issuer}/.well-known/openid-configuration")
            if facts["issuer"].rstrip("/") != provider.issuer:
                raise GameError("It names another issuer.")
            for endpoint in ("authorization_endpoint", "token_endpoint", "jwks_uri"):
                safe_url(facts[endpoint].partition("?")[0])
            yield client, facts
    except (AuthlibBaseError, JoseError) as error:
        _log.warning("A sign-in through the provider was refused: %s", type(error).__name__)
        raise Refused(401, "not_signed_in", "The provider did not vouch for you. Try again.") from None
    except (httpx2.HTTPError, GameError, ValueError, KeyError, TypeError, AttributeError) as error:
        _log.warning(
            "The provider cannot be used: %s", error if isinstance(error, GameError) else type(error).__name__
        )
        raise Refused(503, "provider_down", "The identity provider cannot be used just now.") from None


def _fetch(client: OAuth2Client, url: str) -> Record:
    return client.request("GET", url, withhold_token=True).raise_for_status().json()


def _claims(service: Service, code: str, secret: str) -> Record:
    audience = _provider_of(service).client_id
    with _talking(service) as (client, facts):
        answer = client.fetch_token(
            facts["token_endpoint"], code=code, code_verifier=_derived(secret, "verifier")
        )
        keys = KeySet.import_key_set({"keys": _fetch(client, facts["jwks_uri"])["keys"]})
        token = jwt.decode(answer["id_token"], keys, _ALGORITHMS)
        claims = CodeIDToken(
            token.claims,
            token.header,
            {
                "iss": {"essential": True, "value": facts["issuer"]},
                "aud": {"essential": True, "value": audience},
            },
            {
                "nonce": _derived(secret, "nonce"),
                "client_id": audience,
                "access_token": answer.get("access_token"),
            },
        )
        claims.validate(leeway=_CLOCK_SLACK)
    return dict(claims)


def _member(connection: Connection, provider: Provider, claims: Record) -> str | None:
    """Known by subject; or listed under a verified address; or in the group, and never removed."""
    subject = f"{provider.issuer} {claims['sub']}"
    email = (
        str(claims["email"]).lower() if claims.get("email_verified") is True and "email" in claims else None
    )
    same_subject, same_email = members.c.subject == subject, members.c.email.in_([email] if email else [])
    groups = claims.get(provider.groups_claim)
    in_group = bool(provider.group) and provider.group in (groups if isinstance(groups, list) else [groups])
    if known := connection.execute(select(*members.c["id", "email"]).where(same_subject, PRESENT)).first():
        return known.id if known.email or in_group else None
    member = connection.scalar(select(members.c.id).where(same_email, members.c.subject.is_(None), PRESENT))
    if (
        not member
        and in_group
        and not connection.scalar(select(members.c.id).where(same_subject | same_email))
    ):
        name = "".join(filter(str.isprintable, str(claims.get("name") or ""))).strip()[:LONGEST_NAME]
        member = add_member(connection, name or "Player", None)
    if member:
        connection.execute(update(members).where(members.c.id == member).values(subject=subject))
    return member


@router.get("/sign-in/provider", status_code=302)
def begin(
    service: Served,
    port: Annotated[int, Query(ge=0, le=65535)] = 0,
    challenge: Annotated[str, Query(pattern=r"^([0-9a-f]{64})?$")] = "",
) -> Response:
    """For a browser. A game listens on `port` of 127.0.0.1, and `challenge` is the SHA-256 of its `attempt`."""
    if bool(port) != bool(challenge):
        raise Refused(422, "invalid", "Give both port and challenge, or neither.")
    secret = secrets.token_hex(32)
    with _talking(service) as (client, facts):
        url, _ = client.create_authorization_url(
            facts["authorization_endpoint"],
            state=_derived(secret, "state"),
            nonce=_derived(secret, "nonce"),
            code_verifier=_derived(secret, "verifier"),
        )
    response, own = RedirectResponse(url, 302, PRIVATE), urlsplit(service.url + _CALLBACK)
    flow = f"{secret}.{port}.{challenge}"
    response.set_cookie(
        _COOKIE, flow, _FLOW_SECONDS, path=own.path, secure=own.scheme == "https", httponly=True
    )
    return response


@router.get(_CALLBACK)
def finish(
    service: Served, code: str = "", state: str = "", cookie: Annotated[str, Cookie(alias=_COOKIE)] = ""
) -> Response:
    """Where the provider sends the browser. It goes on to the game's port with `?invite=`, or shows a link."""
    provider, flow = _provider_of(service), _FLOW.fullmatch(cookie)
    try:
        if not (flow and code and hmac.compare_digest(state.encode(), _derived(flow[1], "state").encode())):
            raise Refused(401, "not_signed_in", "It was cancelled, or not begun in this browser. Try again.")
        claims = _claims(service, code, flow[1])
        with service.database.alone() as connection:
            if not (member := _member(connection, provider, claims)):
                raise Refused(403, "not_a_member", "You are not a member here. Ask the owner to add you.")
            invite = add_invite(connection, member, now() + _FLOW_SECONDS, flow[3] or None)
    except Refused as refusal:
        return page("You are not signed in", str(refusal), status=refusal.status)
    if flow[3]:
        return RedirectResponse(f"http://127.0.0.1:{flow[2]}/?invite={invite}", 302, PRIVATE)
    return invitation("You are signed in", "Your place is waiting.", invite_link(service.url, invite))
