// Draws a frame's list on a 2D canvas. engine/hosts/web/painter.py writes the list, and explains it.
import { viewing } from "./memory.js";

const FILL = -1;

function bitmapOf(rgba, width, height) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true }); // in memory, where no lost GPU takes it
  context.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.byteLength), width, height), 0, 0);
  return canvas.transferToImageBitmap();
}

function lookUp(indexes, colors, out) {
  for (let at = 0; at < indexes.length; at++) out[at] = colors[indexes[at]];
  return out;
}

export class Painter {
  #canvas;
  #context;
  #sets = new Map();
  #colors = new Uint32Array(256);
  #art = this.#colors; // the same, with the first one transparent
  #indexes = new Uint8Array();
  #picture = null;

  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = canvas.getContext("2d");
  }

  add(set, number, buffer, width, height, indexed) {
    if (!this.#sets.has(set)) this.#sets.set(set, []);
    this.#sets.get(set)[number] = viewing(buffer, "u8", (pixels) =>
      indexed ? { width, height, indexes: pixels.slice() } : { width, height, bitmap: bitmapOf(pixels, width, height) });
  }

  forget(set) {
    this.#sets.get(set)?.forEach((image) => image.bitmap?.close());
    this.#sets.delete(set);
  }

  setPalette(buffer) {
    this.#colors = viewing(buffer, "u32", (colors) => colors.slice());
    this.#art = this.#colors.slice().fill(0, 0, 1);
  }

  paint(buffer, width, height, indexed, clear) {
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    viewing(buffer, "i32", (list) => (indexed ? this.#paintIndexes(list, width, height) : this.#paintColors(list, width, height, clear)));
  }

  #walk(list, fill, blits) {
    for (let at = 0; at < list.length; ) {
      const [set, left, top, right, bottom, count] = list.subarray(at, (at += 6));
      if (set === FILL) fill(left, top, right, bottom, count);
      else blits(left, top, right, bottom, this.#sets.get(set) ?? [], at, count), (at += 3 * count);
    }
  }

  #paintIndexes(list, width, height) {
    if (this.#picture?.width !== width || this.#picture.height !== height) {
      this.#picture = new ImageData(width, height);
      this.#indexes = new Uint8Array(width * height);
    }
    const canvas = this.#indexes.fill(0);
    const fill = (left, top, right, bottom, color) => {
      for (let y = top; y < bottom; y++) canvas.fill(color, y * width + left, y * width + right);
    };
    this.#walk(list, fill, (left, top, right, bottom, images, first, count) => {
      for (let at = first; at < first + count; at++) {
        const image = images[list[at]], x = list[at + count], y = list[at + 2 * count];
        if (!image) continue;
        const { indexes } = image, from = Math.max(x, left), to = Math.min(x + image.width, right);
        for (let row = Math.max(y, top), end = Math.min(y + image.height, bottom); row < end; row++) {
          const source = (row - y) * image.width - x, target = row * width;
          for (let column = from; column < to; column++) {
            const index = indexes[source + column];
            if (index) canvas[target + column] = index;
          }
        }
      }
    });
    lookUp(canvas, this.#colors, new Uint32Array(this.#picture.data.buffer));
    this.#context.putImageData(this.#picture, 0, 0);
  }

  #paintColors(list, width, height, clear) {
    const context = this.#context;
    const fill = (left, top, right, bottom, color) => {
      context.fillStyle = `rgb(${new Uint8Array(this.#colors.buffer, 4 * color, 3)})`;
      context.fillRect(left, top, right - left, bottom - top);
    };
    if (clear) context.clearRect(0, 0, width, height);
    else fill(0, 0, width, height, 0);
    this.#walk(list, fill, (left, top, right, bottom, images, first, count) => {
      const clips = left || top || right < width || bottom < height;
      if (clips) {
        context.save();
        context.beginPath();
        context.rect(left, top, right - left, bottom - top);
        context.clip();
      }
      for (let at = first; at < first + count; at++) {
        const image = images[list[at]];
        if (image) context.drawImage(this.#colored(image), list[at + count], list[at + 2 * count]);
      }
      if (clips) context.restore();
    });
  }

  #colored(image) {
    if (image.indexes && image.palette !== this.#art) {
      image.bitmap?.close();
      image.bitmap = bitmapOf(lookUp(image.indexes, this.#art, new Uint32Array(image.indexes.length)), image.width, image.height);
      image.palette = this.#art;
    }
    return image.bitmap;
  }
}
