// The keyboard, the mouse and touches on the game itself, as events for the engine.

const BUTTONS = { MouseLeft: 1, MouseRight: 2, MouseMiddle: 4 };
const NOTCH = [100, 3, 1]; // by a wheel event's deltaMode
const MODIFIER = /^(Control|Shift|Alt)/;

function listenToKeys(page) {
  const { entry } = page;
  const isControl = (target) => target !== entry && target.closest?.("button, a, input, select, textarea");
  addEventListener("keydown", (event) => {
    const { code, key, target } = event;
    if (page.root.hidden || event.isComposing || event.metaKey) return;
    if (isControl(target) && (target.closest("input, select, textarea") || ["Enter", "Space", "Tab"].includes(code))) return;
    const command = event.ctrlKey && !event.altKey; // with both, it is AltGr
    if (command && code === "KeyC" && String(getSelection())) return;
    if (!event.repeat) page.send("key", code, true);
    const types = [...key].length === 1 && !command;
    if (key === "Backspace") page.send("text", "\b");
    else if (types && target !== entry) page.send("text", key);
    const browsers = command || MODIFIER.test(code) || (code === "Tab" && (event.shiftKey || !page.usesTab));
    if (!browsers && !(types && target === entry)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Meta") page.send("release"); // on a Mac, no key is released while it is held
    else page.send("key", event.code, false);
  });
  const takeText = (event) => {
    if (event.inputType === "deleteContentBackward") page.send("text", "\b");
    if (event.isComposing || !entry.value) return;
    page.send("text", entry.value);
    entry.value = "";
  };
  entry.addEventListener("input", takeText);
  entry.addEventListener("compositionend", takeText);
  navigator.keyboard?.getLayoutMap().then((layout) => page.send("labels", Object.fromEntries(layout)), () => {});
}

function listenToPointer(page) {
  const { root } = page;
  let held = 0;
  let turned = 0;
  const follow = (event) => {
    if (!event.isPrimary && event.pointerType === "touch") return;
    const box = root.getBoundingClientRect();
    page.send("point", (event.clientX - box.left) * page.ratio, (event.clientY - box.top) * page.ratio);
    const now = held || event.type === "pointerdown" ? event.buttons : 0; // a drag from elsewhere is no click
    for (const [name, bit] of Object.entries(BUTTONS)) {
      if ((held ^ now) & bit) page.send("key", name, Boolean(now & bit));
    }
    held = now;
  };
  root.addEventListener("pointerdown", follow);
  for (const type of ["pointermove", "pointerup", "pointercancel"]) addEventListener(type, follow);
  root.addEventListener("click", () => page.entry.hidden || page.entry.focus({ preventScroll: true }));
  root.addEventListener("contextmenu", (event) => String(getSelection()) || event.preventDefault());
  root.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    turned -= event.deltaY / NOTCH[event.deltaMode];
    const notches = Math.trunc(turned);
    turned -= notches;
    if (notches) page.send("scroll", notches);
  }, { passive: false });
}

export function listen(page) {
  listenToKeys(page);
  listenToPointer(page);
  addEventListener("focus", () => page.send("focus", true));
  addEventListener("blur", () => page.send("focus", false));
}
