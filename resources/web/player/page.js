// All that the engine's web host asks of the browser. It holds no game logic.
import { Audio } from "./audio.js";
import { Gamepads } from "./gamepads.js";
import { Device } from "./gl.js";
import { listen } from "./input.js";
import { Painter } from "./painter.js";
import { Rooms } from "./rooms.js";
import { Storage } from "./storage.js";
import { TextLayer } from "./text.js";
import { Touch } from "./touch.js";

const MOST_PIXELS = 4_200_000; // a finer screen gets one of the surface's pixels for four of its own
const BUTTON_WIDTH = 44; // with so much room beside the picture, the page's own buttons go there
const GL = { alpha: false, antialias: false, depth: false };

export function element(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

export class Page {
  #events = [];
  #size = "";
  #gl;

  constructor(manifest) {
    this.manifest = manifest;
    this.root = document.getElementById("game");
    this.root.ariaLabel = manifest.name;
    this.solid = element(this.root, "canvas", { id: "solid", ariaHidden: "true" });
    this.flat = element(this.root, "canvas", { id: "flat", ariaHidden: "true" });
    this.layer = element(this.root, "div", { id: "layer" });
    this.entry = element(this.root, "input", { id: "entry", hidden: true, autocomplete: "off", ariaLabel: "Type here" });
    this.ratio = 1;
    this.painter = new Painter(this.flat);
    this.audio = new Audio();
    this.storage = new Storage();
    this.text = new TextLayer(this);
    this.rooms = manifest.room ? new Rooms() : null;
    this.touch = new Touch(this);
    this.gamepads = new Gamepads(this);
    this.languages = navigator.languages.join();
    this.#gl = this.solid.getContext("webgl2", GL);
    this.solid.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // which asks to have it back
      this.send("gl", false);
    });
    this.solid.addEventListener("webglcontextrestored", () => this.send("gl", true));
    this.flat.addEventListener("contextrestored", () => this.send("blank"));
    this.send("gl", Boolean(this.#gl));
    this.canFullscreen = Boolean(document.fullscreenEnabled);
    document.addEventListener("fullscreenchange", () => this.#reportFullscreen());
    listen(this);
  }

  send(...event) {
    this.#events.push(event);
  }

  // As JSON, what has happened since the last frame.
  takeEvents() {
    this.#measure();
    this.gamepads.poll();
    return JSON.stringify(this.#events.splice(0));
  }

  #measure() {
    const { width, height } = this.root.getBoundingClientRect();
    if (this.#size === (this.#size = `${width} ${height} ${devicePixelRatio}`)) return;
    const pixels = width * height * devicePixelRatio ** 2;
    this.ratio = devicePixelRatio / Math.max(1, Math.ceil(Math.sqrt(pixels / MOST_PIXELS)));
    [this.solid.width, this.solid.height] = [width, height].map((side) => Math.max(1, Math.round(side * this.ratio)));
    this.#events.unshift(["size", this.solid.width, this.solid.height]);
  }

  newDevice() {
    return new Device(this.#gl, this.flat);
  }

  // Which canvases are seen, and where the flat one lies, in percent of the surface.
  arrange(solid, flat, smooth, left, top, width, height) {
    this.solid.hidden = !solid;
    this.flat.hidden = !flat;
    this.root.classList.toggle("margined", (left / 100) * this.root.clientWidth >= BUTTON_WIDTH);
    const imageRendering = smooth ? "auto" : "pixelated";
    Object.assign(this.flat.style, { left: `${left}%`, top: `${top}%`, width: `${width}%`, height: `${height}%`, imageRendering });
  }

  follow(cursor, typing, usesTab, language) {
    this.usesTab = usesTab;
    this.root.classList.toggle("still", !cursor);
    if (language) this.root.lang = language;
    if (this.entry.hidden !== typing) return;
    const focused = this.root.contains(document.activeElement);
    this.entry.hidden = !typing;
    if (focused) (typing ? this.entry : this.root).focus({ preventScroll: true });
  }

  // A browser refuses unless the player has just pressed something. Either way the game hears how it is.
  setFullscreen(wanted) {
    if (wanted === Boolean(document.fullscreenElement)) return;
    const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change.catch(() => this.#reportFullscreen());
  }

  #reportFullscreen() {
    this.send("fullscreen", Boolean(document.fullscreenElement));
  }

  copy(text) {
    navigator.clipboard?.writeText(text).catch(console.warn);
  }

  stop() {
    this.root.hidden = true;
    this.audio.setHidden(true);
  }
}
