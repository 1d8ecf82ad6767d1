"""The few pages that a player's browser shows while signing in."""

from html import escape

from fastapi.responses import HTMLResponse

PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}
_POLICY = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"}
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="font: 18px/1.5 system-ui; max-width: 34em; margin: 15vh auto; padding: 1em">
<h1>{title}</h1><p>{text}</p><code style="user-select: all; overflow-wrap: anywhere">{to_copy}</code></html>"""


def page(title: str, text: str, to_copy: str = "", status: int = 200) -> HTMLResponse:
    content = _PAGE.format(title=escape(title), text=escape(text), to_copy=escape(to_copy))
    return HTMLResponse(content, status, PRIVATE | _POLICY)
