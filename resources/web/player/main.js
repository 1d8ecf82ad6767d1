// Loads the game, and gives it a frame whenever the browser has one.
import { load } from "./loading.js";
import { Page } from "./page.js";

const lastLine = (error) => String(error.message).trim().split("\n").pop();

function styled() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("style.css", import.meta.url) });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error("style.css did not arrive."));
  });
}

function replayLink(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  return Object.assign(document.createElement("a"), { href, download: name, textContent: "Save the replay" });
}

function play(page, host, notice) {
  let last = null;
  let over = false;
  const guarded = (work) => {
    try {
      if (!over) work();
    } catch (error) {
      console.error(error);
      over = true;
      page.stop();
      const { reason, name, replay } = JSON.parse(host.crash(lastLine(error)));
      const advice = "The replay shows the game's maker what happened. It holds your inputs, and your saved game.";
      notice.show("failed", "The game has stopped", `${reason}\n\n${advice}`, replayLink(name, replay), notice.again("Start again"));
    }
  };
  const frame = (now) => guarded(() => {
    if (!document.hidden) {
      const seconds = Math.max(0, now - (last ?? now)) / 1000;
      last = now;
      over = !host.frame(seconds, page.takeEvents());
    }
    if (!over) return requestAnimationFrame(frame);
    page.stop();
    notice.show("ended", page.manifest.name, "", notice.again("Play again"));
  });
  const keep = () => guarded(() => host.keep());
  document.addEventListener("visibilitychange", () => {
    last = null;
    page.audio.setHidden(document.hidden || over);
    page.send("focus", !document.hidden && document.hasFocus());
    if (document.hidden) keep(); // a phone may end the page with no more notice than this
  });
  addEventListener("pagehide", keep);
  notice.show("playing", "", "");
  page.root.focus({ preventScroll: true });
  frame(performance.now());
}

export async function main(manifest, notice, api) {
  const [{ python, pack }] = await Promise.all([
    load(manifest, (share) => {
      notice.progress.value = share;
      if (share === 1) notice.show("loading", manifest.name, "Starting…");
    }),
    styled(),
  ]);
  const page = new Page(manifest);
  const host = python.pyimport("engine.hosts.web.host").start(page, JSON.stringify(manifest), pack);
  python.globals.set("host", host);
  Object.assign(api, {
    page,
    run: (options = {}) => JSON.parse(host.run(JSON.stringify(options))),
    state: () => JSON.parse(host.state()),
    replay: () => host.replay(),
    python: (code) => python.runPython(code),
  });
  play(page, host, notice);
}
