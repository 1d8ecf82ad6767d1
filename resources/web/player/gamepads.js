// What has changed on each gamepad since the last frame, in the W3C's standard layout.

export class Gamepads {
  #page;
  #before = new Map();

  constructor(page) {
    this.#page = page;
  }

  poll() {
    const now = new Map();
    for (const pad of this.#connected()) {
      const levels = [pad.buttons.map((button) => button.value), pad.axes];
      now.set(pad.index, String(levels));
      if (now.get(pad.index) !== this.#before.get(pad.index)) this.#page.send("pad", pad.index, ...levels);
    }
    for (const index of this.#before.keys()) if (!now.has(index)) this.#page.send("unplug", index);
    this.#before = now;
  }

  #connected() {
    try {
      return navigator.getGamepads().filter((pad) => pad?.connected);
    } catch {
      return []; // a frame may be denied them
    }
  }
}
