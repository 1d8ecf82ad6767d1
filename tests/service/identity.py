"""An OpenID Connect provider that signs in whoever `claims` says, and checks the client as a real one would."""

import base64
import hashlib
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode

from joserfc import jwt
from joserfc.jwk import RSAKey

CLIENT, SECRET = "playbench", "the-clients-secret"


class Identity(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key = self.signing_key = RSAKey.generate_key(2048, {"kid": "one"})
        self.claims, self.codes, self.down = {}, {}, False
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self, status, body=None, location=""):
        self.send_response(503 if self.server.down else status)
        self.send_header("Location", location)
        self.end_headers()
        self.wfile.write(b"" if self.server.down else json.dumps(body).encode())

    def do_GET(self):
        server, (path, _, query) = self.server, self.path.partition("?")
        if path == "/authorize":
            server.codes[code := secrets.token_hex()] = asked = dict(parse_qsl(query))
            self.answer(
                302, location=f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"
            )
        elif path == "/keys":
            self.answer(200, {"keys": [server.key.as_dict(private=False)]})
        else:
            paths = {
                "issuer": "",
                "authorization_endpoint": "/authorize",
                "token_endpoint": "/token",
                "jwks_uri": "/keys",
            }
            self.answer(200, {name: server.url + each for name, each in paths.items()})

    def do_POST(self):
        server, form = (
            self.server,
            dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode())),
        )
        asked = server.codes.pop(form["code"], {})
        challenge = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest())
        if (
            asked.get("code_challenge") != challenge.decode().rstrip("=")
            or asked["redirect_uri"] != form["redirect_uri"]
            or self.headers["Authorization"]
            != "Basic " + base64.b64encode(f"{CLIENT}:{SECRET}".encode()).decode()
        ):
            return self.answer(400, {"error": "invalid_grant"})
        now = int(time.time())
        claims = {"iss": server.url, "aud": CLIENT, "iat": now, "exp": now + 300, "nonce": asked["nonce"]}
        token = jwt.encode({"alg": "RS256", "kid": "one"}, claims | server.claims, server.signing_key)
        return self.answer(200, {"access_token": "unused", "token_type": "Bearer", "id_token": token})
