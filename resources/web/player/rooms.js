// The page's side of a room: its invite, and calls to the service that served it. See engine/hosts/web/rooms.py.

const KEPT = "playbench invite";
const SILENT = 0;

/** The invite leaves the address bar, and stays with this tab, so that a reload is the same player. */
function takeInvite() {
  let invite = location.hash.slice(1);
  try {
    if (invite) sessionStorage.setItem(KEPT, invite);
    invite = sessionStorage.getItem(KEPT) ?? "";
    history.replaceState(null, "", location.pathname);
  } catch {
    // With storage refused, only the address can keep it.
  }
  return /^[\w-]+$/.test(invite) ? invite : "";
}

export class Rooms {
  #answers = [];

  constructor() {
    this.service = new URL("..", location.href).href.replace(/\/$/, "");
    const invite = takeInvite();
    this.link = invite ? `${this.service}/join#${invite}` : this.service;
  }

  /** A tab that is closed or reloaded hands its player on, so that the next need not take control. */
  attach(lobby) {
    const kept = lobby.copy();
    addEventListener("pagehide", () => kept.close());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    addEventListener("hashchange", () => location.reload());
  }

  async send(number, request, seconds) {
    const { service, method, path, body, token } = JSON.parse(request);
    let status = SILENT, content = new Uint8Array();
    try {
      const response = await fetch(service + path, {
        method,
        headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
        body: body && JSON.stringify(body),
        mode: "same-origin",
        credentials: "omit",
        redirect: "error",
        cache: "no-store",
        signal: AbortSignal.timeout(seconds * 1000),
      });
      content = new Uint8Array(await response.arrayBuffer());
      status = response.status;
    } catch {
      // No answer, which the client meets by trying again.
    }
    this.#answers.push({ number, status, content });
  }

  take() {
    return this.#answers.shift();
  }

  signIn() {
    location.assign(`${this.service}/sign-in/provider`);
  }

  name(title) {
    document.title = document.getElementById("game").ariaLabel = title;
  }
}
