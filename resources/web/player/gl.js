// The WebGL 2 side of engine/graphics/device.py, which says what each call does. Objects go by number.
import { viewing } from "./memory.js";

const HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";
const LARGEST = 8192;

export class Device {
  #gl;
  #flat;
  #things = new Map();
  #count = 0;
  #nothing;

  constructor(gl, flat) {
    this.#gl = gl;
    this.#flat = flat;
    this.#nothing = gl.createVertexArray();
    const names = gl.getExtension("WEBGL_debug_renderer_info");
    this.software = /swiftshader|llvmpipe|softpipe|basic render/i.test(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    this.largest = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? LARGEST, LARGEST);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.frontFace(gl.CW); // since the picture is upside down
  }

  #keep(thing) {
    this.#things.set(++this.#count, thing);
    return this.#count;
  }

  program(vertex, fragment, samplers) {
    const gl = this.#gl, program = gl.createProgram(), shaders = [];
    for (const [stage, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
      const shader = gl.createShader(stage);
      if (gl.isContextLost()) return this.#keep({ program: null, locations: new Map() });
      gl.shaderSource(shader, HEADER + source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      shaders.push(shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
      throw new Error(`A shader does not compile: ${logs.join(" ").replace(/\s+/g, " ")}`);
    }
    gl.useProgram(program);
    JSON.parse(samplers).forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));
    return this.#keep({ program, locations: new Map() });
  }

  texture() {
    const gl = this.#gl, number = this.#keep({ texture: gl.createTexture(), width: 0, height: 0 });
    this.#set(number, gl.LINEAR, gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER);
    this.#set(number, gl.CLAMP_TO_EDGE, gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T);
    return number;
  }

  #bind(number) {
    const made = this.#things.get(number);
    this.#gl.bindTexture(this.#gl.TEXTURE_2D, made.texture);
    return made;
  }

  #set(number, value, ...settings) {
    this.#bind(number);
    for (const setting of settings) this.#gl.texParameteri(this.#gl.TEXTURE_2D, setting, value);
  }

  #store(number, width, height, indexed, source) {
    const gl = this.#gl, made = this.#bind(number), layout = indexed ? gl.RED : gl.RGBA;
    if (made.width !== width || made.height !== height || made.indexed !== indexed) {
      gl.texImage2D(gl.TEXTURE_2D, 0, indexed ? gl.R8 : gl.RGBA8, width, height, 0, layout, gl.UNSIGNED_BYTE, source);
      Object.assign(made, { width, height, indexed });
    } else if (source) {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, layout, gl.UNSIGNED_BYTE, source);
    }
  }

  upload(number, buffer, width, height, indexed) {
    viewing(buffer, "u8", (pixels) => this.#store(number, width, height, indexed, pixels));
  }

  uploadPainted(number) {
    this.#store(number, this.#flat.width, this.#flat.height, false, this.#flat);
  }

  resize(number, width, height) {
    this.#store(number, width, height, false, null);
  }

  mipmap(number) {
    const gl = this.#gl;
    this.#set(number, 4, gl.TEXTURE_MAX_LEVEL); // or a sheet's cells would run together
    gl.generateMipmap(gl.TEXTURE_2D);
    this.#set(number, gl.LINEAR_MIPMAP_NEAREST, gl.TEXTURE_MIN_FILTER);
  }

  repeat(number) {
    this.#set(number, this.#gl.REPEAT, this.#gl.TEXTURE_WRAP_S, this.#gl.TEXTURE_WRAP_T);
  }

  #target(role, number) {
    const gl = this.#gl, made = this.#things.get(number), fresh = !made.framebuffer;
    gl.bindFramebuffer(role, (made.framebuffer ??= gl.createFramebuffer()));
    if (fresh) gl.framebufferTexture2D(role, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, made.texture, 0);
    return made;
  }

  read(number, buffer) {
    const gl = this.#gl, { width, height } = this.#target(gl.READ_FRAMEBUFFER, number);
    viewing(buffer, "u8", (pixels) => gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels));
  }

  aim(number, depth, ...clear) {
    const gl = this.#gl, made = this.#target(gl.DRAW_FRAMEBUFFER, number), size = `${made.width} ${made.height}`;
    gl.viewport(0, 0, made.width, made.height);
    if ((depth || made.depth) && made.depthSize !== size) { // WebGL wants all attachments of one size
      made.depthSize = size;
      gl.bindRenderbuffer(gl.RENDERBUFFER, (made.depth ??= gl.createRenderbuffer()));
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, made.width, made.height);
      gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, made.depth);
    }
    if (!clear.length) return;
    gl.depthMask(true);
    gl.clearColor(...clear);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  }

  #use(number, inputs) {
    const gl = this.#gl, { program, locations } = this.#things.get(number), [sources, uniforms] = JSON.parse(inputs);
    for (let unit = sources.length - 1; unit >= 0; unit--) { // which leaves unit 0 active
      gl.activeTexture(gl.TEXTURE0 + unit);
      this.#bind(sources[unit]);
    }
    gl.useProgram(program);
    for (const [name, value] of Object.entries(uniforms)) {
      if (!locations.has(name)) locations.set(name, program && gl.getUniformLocation(program, name));
      const location = locations.get(name);
      if (!location) continue;
      if (!Array.isArray(value)) gl.uniform1f(location, value);
      else if (value.length === 16) gl.uniformMatrix4fv(location, true, value);
      else gl[`uniform${value.length}fv`](location, value);
    }
  }

  run(program, target, inputs) {
    const gl = this.#gl;
    this.aim(target, false);
    this.#use(program, inputs);
    gl.bindVertexArray(this.#nothing);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  show(number, x, top, width, height, smooth) {
    const gl = this.#gl, source = this.#target(gl.READ_FRAMEBUFFER, number);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null); // the browser has cleared it to black
    gl.blitFramebuffer(0, 0, source.width, source.height, x, top, x + width, top - height, gl.COLOR_BUFFER_BIT, smooth ? gl.LINEAR : gl.NEAREST);
  }

  copy(source, target) {
    const gl = this.#gl, from = this.#target(gl.READ_FRAMEBUFFER, source), to = this.#target(gl.DRAW_FRAMEBUFFER, target);
    const same = from.width === to.width && from.height === to.height;
    gl.blitFramebuffer(0, 0, from.width, from.height, 0, 0, to.width, to.height, gl.COLOR_BUFFER_BIT, same ? gl.NEAREST : gl.LINEAR);
  }

  geometry() {
    const gl = this.#gl;
    return this.#keep({ array: gl.createVertexArray(), rows: gl.createBuffer(), triangles: gl.createBuffer(), count: 0 });
  }

  fill(number, rows, count, widths, triangles) {
    const gl = this.#gl, made = this.#things.get(number), cards = !triangles;
    const send = (role, buffer, data) => {
      gl.bindBuffer(role, buffer);
      viewing(data, "u8", (bytes) => gl.bufferData(role, bytes, gl.DYNAMIC_DRAW));
    };
    gl.bindVertexArray(made.array);
    send(gl.ARRAY_BUFFER, made.rows, rows);
    if (triangles) send(gl.ELEMENT_ARRAY_BUFFER, made.triangles, triangles);
    if (made.widths !== widths || made.cards !== cards) {
      const sizes = JSON.parse(widths), stride = 4 * sizes.reduce((sum, size) => sum + size);
      sizes.reduce((start, size, attribute) => {
        gl.enableVertexAttribArray(attribute);
        gl.vertexAttribPointer(attribute, size, gl.FLOAT, false, stride, start);
        gl.vertexAttribDivisor(attribute, Number(cards));
        return start + 4 * size;
      }, 0);
    }
    Object.assign(made, { count, widths, cards });
  }

  draw(program, geometry, inputs, depth, blend, from, to) {
    const gl = this.#gl, { array, cards, count } = this.#things.get(geometry);
    const switches = [blend && gl.BLEND, depth !== "ignore" && gl.DEPTH_TEST, depth === "write" && gl.CULL_FACE].filter(Boolean);
    this.#use(program, inputs);
    switches.forEach((each) => gl.enable(each));
    gl.depthMask(depth === "write");
    gl.bindVertexArray(array);
    const [first, last] = [from, to].map((share) => Math.round(share * count) * 3);
    if (cards) gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    else if (last > first) gl.drawElements(gl.TRIANGLES, last - first, gl.UNSIGNED_INT, 4 * first);
    switches.forEach((each) => gl.disable(each));
  }

  free(number) {
    const gl = this.#gl, made = this.#things.get(number);
    this.#things.delete(number);
    gl.deleteTexture(made.texture ?? null);
    gl.deleteFramebuffer(made.framebuffer ?? null);
    gl.deleteRenderbuffer(made.depth ?? null);
    gl.deleteVertexArray(made.array ?? null);
    for (const buffer of [made.rows, made.triangles]) gl.deleteBuffer(buffer ?? null);
  }
}
