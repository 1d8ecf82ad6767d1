// The page's own buttons: options and fullscreen for all, and the on-screen pad of a game that asks for one.
import { element } from "./page.js";

const DEAD_ZONE = 0.2; // of the cross's radius
const DIAGONAL = 0.41; // tan 22.5°

export class Touch {
  #page;

  constructor(page) {
    this.#page = page;
    page.root.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
    const follow = (event) => page.root.classList.toggle("touched", event.pointerType === "touch");
    for (const type of ["pointerdown", "pointermove"]) addEventListener(type, follow, true);
  }

  // From JSON: the labels of the shortcuts and actions that get a button, and whether there are arrows.
  build(description) {
    const { shortcuts, arrows, buttons } = JSON.parse(description);
    const { root } = this.#page;
    const tools = element(root, "div", { id: "tools" });
    tools.addEventListener("pointerdown", (event) => event.stopPropagation());
    for (const [name, label] of Object.entries(shortcuts)) {
      element(tools, "button", { className: name, title: label, ariaLabel: label }).onclick = (event) => {
        if (event.detail < 2) this.#page.send("shortcut", name);
        root.focus({ preventScroll: true });
      };
    }
    if (arrows) this.#control(element(root, "div", { id: "cross", className: "pad" }), "role", directions);
    if (!buttons.length) return;
    const row = element(root, "div", { id: "buttons", className: "pad" });
    for (const [name, label] of buttons) this.#control(element(row, "div", { textContent: label }), "action", () => [name]);
  }

  // `names` gives what a finger holds, from where it is.
  #control(node, kind, names) {
    const fingers = new Map();
    let held = new Set();
    const follow = (event) => {
      event.stopPropagation();
      if (event.type === "pointerdown" || (event.type === "pointermove" && fingers.has(event.pointerId))) {
        fingers.set(event.pointerId, names(event, node.getBoundingClientRect()));
      } else {
        fingers.delete(event.pointerId);
      }
      const now = new Set([...fingers.values()].flat());
      for (const name of new Set([...held, ...now])) {
        if (held.has(name) !== now.has(name)) this.#page.send(kind, name, now.has(name));
      }
      held = now;
      node.dataset.held = [...now].join(" ");
    };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) node.addEventListener(type, follow);
  }
}

function directions(event, box) {
  const x = ((event.clientX - box.left) / box.width) * 2 - 1;
  const y = ((event.clientY - box.top) / box.height) * 2 - 1;
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  return [
    ...(Math.abs(x) > Math.abs(y) * DIAGONAL ? [x < 0 ? "left" : "right"] : []),
    ...(Math.abs(y) > Math.abs(x) * DIAGONAL ? [y < 0 ? "up" : "down"] : []),
  ];
}
