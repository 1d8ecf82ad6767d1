"""The few pages that a player's browser shows while signing in."""

import base64
import hashlib
from html import escape

from fastapi.responses import HTMLResponse

PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<style>
body {{ max-width: 30em; margin: 14vh auto; padding: 1.5em; background: #171a2b; color: #f6f2ea;
  font: 18px/1.5 system-ui, sans-serif; text-align: center; color-scheme: dark }}
h1 {{ font: bold 2.2em/1.1 "Iowan Old Style", Charter, Georgia, serif }}
a {{ display: inline-block; margin: .8em 0 2em; padding: .7em 2em; border-radius: 2em; background: #ffd24d;
  color: #241a05; font-weight: bold; text-decoration: none }}
small {{ display: block; opacity: .75 }}
code {{ display: block; margin-top: .6em; padding: .7em; border-radius: .5em; background: #ffffff14;
  font-size: .75em; user-select: all; overflow-wrap: anywhere }}
</style>
<main><h1>{title}</h1><p>{text}</p>{more}</main></html>"""
_WAYS_IN = """<a href="{play}">Play in this browser</a>
<small>Or paste this link into the game on your computer. It works once.</small><code>{link}</code>"""
_FROM_ADDRESS = """
function follow() {
  document.querySelector("a").hash = location.hash;
  document.querySelector("code").textContent = location.href;
}
follow();
addEventListener("hashchange", follow);
"""
_SCRIPT_HASH = base64.b64encode(hashlib.sha256(_FROM_ADDRESS.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; script-src 'sha256-{_SCRIPT_HASH}'; style-src 'unsafe-inline'; img-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def page(title: str, text: str, status: int = 200, more: str = "") -> HTMLResponse:
    """`more` is markup."""
    content = _PAGE.format(title=escape(title), text=escape(text), more=more)
    return HTMLResponse(content, status, PRIVATE | {"Content-Security-Policy": _POLICY})


def invitation(title: str, text: str, link: str = "") -> HTMLResponse:
    """With no `link`, it is the page's own address, whose secret the service is never sent."""
    play = f"../join/index.html#{link.partition('#')[2]}" if link else "join/index.html"
    ways_in = _WAYS_IN.format(play=escape(play), link=escape(link))
    return page(title, text, more=ways_in if link else f"{ways_in}<script>{_FROM_ADDRESS}</script>")
