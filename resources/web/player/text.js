// Real text over the dialogue box that the engine draws: it can be selected, and screen readers read it.
// Its letters are clear, and spaced to lie over the drawn ones. See engine/hosts/web/text.py.

const FONT = "sans-serif";
const SIZE = 0.72; // of a line's height

function element(tag, className, attributes = {}) {
  const made = Object.assign(document.createElement(tag), { className });
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** With no rectangle, it is there only for the keyboard and screen readers. */
function place(target, rect) {
  target.classList.toggle("unseen", !rect);
  ["left", "top", "width", "height"].forEach((side, n) => (target.style[side] = rect ? `${rect[n]}px` : ""));
}

export class TextLayer {
  #page;
  #shown = 0;
  #asked = [];
  #ruler = document.createElement("canvas").getContext("2d");
  #box = element("div", "", { id: "dialogue" });
  #words = element("div", "", { role: "log", "aria-live": "polite" });
  #tools = element("div", "");
  #news = element("div", "unseen", { id: "news", role: "status" });
  #cursor = element("div", "unseen", { id: "cursor", role: "status" });
  #menu = element("div", "unseen", { id: "menu" });
  #chosen = -1;

  constructor(page) {
    this.#page = page;
    this.#box.append(this.#words, this.#tools);
    page.layer.append(this.#box, this.#news, this.#menu, this.#cursor);
    this.#box.addEventListener("pointerdown", (event) => event.stopPropagation());
    // Clicking through lines quickly is not meant to select words.
    this.#box.addEventListener("mousedown", (event) => event.detail > 1 && event.preventDefault());
  }

  announce(news, cursor) {
    if (this.#news.textContent !== news) this.#news.textContent = news;
    if (this.#cursor.textContent !== cursor) this.#cursor.textContent = cursor;
  }

  /** The menu's items, for a screen reader to press. The keys have the menu itself. */
  offer(json) {
    const items = JSON.parse(json), buttons = this.#menu.children;
    while (buttons.length > items.length) this.#menu.lastChild.remove();
    items.forEach(([number, text], n) => {
      const button = buttons[n] ?? this.#menu.appendChild(element("button", "", { tabindex: -1 }));
      button.textContent = text;
      button.onclick = () => void (this.#chosen = number);
    });
    this.#chosen = -1;
  }

  takeChosen() {
    const chosen = this.#chosen;
    this.#chosen = -1;
    return chosen;
  }

  take() {
    return JSON.stringify(this.#asked.splice(0));
  }

  hide() {
    this.#words.replaceChildren();
    this.#tools.replaceChildren();
  }

  /** The elements of a page last for as long as it does, and so do the selection and the focus. */
  show(json) {
    const box = JSON.parse(json);
    const [x, y, width, height] = box.at.map((each) => each / this.#page.ratio);
    this.#box.style.transform = `translate(${x}px, ${y}px) scale(${width / box.size[0]}, ${height / box.size[1]})`;
    this.#ruler.font = `${box.line_height * SIZE}px ${FONT}`;
    this.#box.style.font = `${box.line_height * SIZE}px/${box.line_height}px ${FONT}`;
    const parts = [
      ...(box.speaker ? [[box.speaker.rect, () => this.#speaker(box.speaker.text)]] : []),
      ...(box.rows.length ? [[box.rect, () => this.#line(box.rows)]] : []),
      ...box.options.map((each, number) => [each.rect, () => this.#option(each, number)]),
    ];
    if (this.#shown !== box.page) this.#words.replaceChildren(...parts.map(([, make]) => make()));
    this.#shown = box.page;
    parts.forEach(([rect], n) => place(this.#words.children[n], rect));
    this.#showTools([...(box.go_on ? [{ name: "text", text: box.go_on }] : []), ...box.tools]);
  }

  #speaker(text) {
    return Object.assign(element("p", "speaker", { dir: "auto" }), { textContent: text });
  }

  #line(rows) {
    const line = element("p", "line");
    for (const words of rows) {
      const row = line.appendChild(element("span", "row"));
      for (const [text, width] of words) {
        const word = row.appendChild(Object.assign(element("span", ""), { textContent: text }));
        word.style.letterSpacing = `${(width - this.#ruler.measureText(text).width) / [...text].length}px`;
      }
    }
    let hadSelection = false;
    line.addEventListener("pointerdown", () => (hadSelection = !getSelection().isCollapsed));
    line.addEventListener("click", () => hadSelection || !getSelection().isCollapsed || this.#ask("text"));
    return line;
  }

  #ask(on, pressed = true) {
    this.#asked.push([this.#shown, on, pressed]);
  }

  #button(className, on) {
    const button = element("button", className);
    button.onclick = (event) => {
      if (event.detail) button.blur(); // after a pointer's click, the keys are still the game's
      if (getSelection().isCollapsed || !getSelection().containsNode(button, true)) this.#ask(on);
    };
    return button;
  }

  #option({ text, enabled }, number) {
    const button = Object.assign(this.#button("option", number), { textContent: text });
    if (!enabled) button.setAttribute("aria-disabled", "true");
    button.onfocus = () => this.#ask(number, false);
    return button;
  }

  #showTools(tools) {
    const old = new Map([...this.#tools.children].map((each) => [each.name, each]));
    for (const { name, text, rect, on } of tools) {
      const button = old.get(name) ?? this.#tools.appendChild(Object.assign(this.#button("tool", name), { name }));
      old.delete(name);
      button.textContent = text;
      if (on !== undefined) button.setAttribute("aria-pressed", on);
      place(button, rect);
    }
    old.forEach((each) => each.remove());
  }
}
