// Finds out which files are the game's now, and hands over to them. A browser may keep an old copy of this one.
// It is no module, since those do not run in a page that is opened from disk.
"use strict";
{
  const box = document.getElementById("notice");
  const again = (label) => Object.assign(document.createElement("button"), { textContent: label, onclick: () => location.reload() });

  // What covers the game while it loads, and once it has ended or failed.
  const notice = {
    progress: box.querySelector("progress"),
    again,
    show(state, title, text, ...choices) {
      document.body.dataset.state = state;
      box.hidden = state === "playing";
      this.progress.hidden = state !== "loading";
      box.querySelector("h1").textContent = title;
      box.querySelector("p").textContent = text;
      document.getElementById("choices").replaceChildren(...choices);
    },
  };

  async function start() {
    const response = await fetch("game.json", { cache: "no-store" });
    if (!response.ok) throw new Error(`game.json: status ${response.status}`);
    const manifest = await response.json();
    document.title = manifest.name;
    notice.show("loading", manifest.name, "Loading…");
    const { main } = await import(`./${manifest.player}/main.js`);
    await main(manifest, notice, window.playbench);
  }

  window.playbench = {};
  if (location.protocol === "file:") {
    document.title = "This game needs a web server";
    notice.show("failed", document.title,
      "Browsers do not let a page that is opened straight from disk load its files.\n\n" +
      "Upload the zip to itch.io, or the folder to any static host. To try it here, use Preview in browser in " +
      "Playbench, or run “python3 -m http.server” in this folder and open the address that it prints.");
  } else {
    window.playbench.ready = start();
    window.playbench.ready.catch((error) => {
      console.error(error);
      const reason = String(error.message).trim().split("\n").pop().replace(/^engine\.[\w.]+: /, "");
      notice.show("failed", "The game could not be loaded", reason, again("Try again"));
    });
  }
}
