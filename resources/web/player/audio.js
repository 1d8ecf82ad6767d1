// Web Audio, as the channels that engine/hosts/mixing.py asks for.
// A browser keeps a page silent until the player presses something. Until then clips pass by the wall clock,
// so that what is first heard is in step with the game.
import { viewing } from "./memory.js";

const RATE = 44100;
const LEAD = 0.02; // seconds, in which a clip that starts now can still be scheduled exactly

class Channel {
  #audio;
  #gain;
  #clips = []; // the first one plays; each has its buffer or waits for it
  #paused = false;

  constructor(audio) {
    this.#audio = audio;
    this.#gain = new GainNode(audio.context);
    this.#gain.connect(audio.context.destination);
  }

  #left() {
    const now = this.#audio.now();
    this.#clips = this.#clips.filter((clip) => !(clip.start + clip.seconds <= now));
    return this.#clips.length;
  }

  get_busy = () => this.#left() > 0;
  get_queue = () => this.#left() > 1;

  set_volume(level) {
    this.#gain.gain.value = level;
  }

  queue(sound) {
    const clip = { sound, seconds: sound.seconds, played: 0 };
    this.#left();
    this.#clips.push(clip);
    if (sound.buffer) this.schedule();
    else sound.coming.then(() => this.schedule());
  }

  schedule() {
    const { context, audible } = this.#audio;
    let end = Math.ceil((this.#audio.now() + LEAD) * RATE) / RATE;
    for (const clip of this.#clips) {
      if (this.#paused || !clip.sound.buffer) return;
      if (clip.start === undefined) {
        clip.start = end - clip.played;
        if (audible) {
          clip.source = new AudioBufferSourceNode(context, { buffer: clip.sound.buffer });
          clip.source.connect(this.#gain);
          clip.source.start(end, clip.played);
        }
      }
      end = Math.max(clip.start + clip.seconds, this.#audio.now());
    }
  }

  // Stops the clips where they are, to be scheduled again.
  halt() {
    this.#left();
    for (const clip of this.#clips) {
      if (clip.start !== undefined) clip.played = Math.max(clip.played, this.#audio.now() - clip.start);
      clip.source?.stop();
      clip.start = clip.source = undefined;
    }
  }

  stop() {
    this.halt();
    this.#clips = [];
  }

  pause() {
    this.halt();
    this.#paused = true;
  }

  unpause() {
    this.#paused = false;
    this.schedule();
  }
}

export class Audio {
  #channels = [];
  #hidden = false;
  audible = false;

  open() {
    if (this.context) return;
    this.context = new AudioContext({ sampleRate: RATE });
    this.context.onstatechange = () => {
      if (this.audible || this.context.state !== "running") return;
      this.#channels.forEach((channel) => channel.halt());
      this.audible = true;
      this.#channels.forEach((channel) => channel.schedule());
    };
    this.context.onstatechange();
    for (const type of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) {
      addEventListener(type, () => this.#hidden || this.context.resume(), true);
    }
  }

  now() {
    return this.audible ? this.context.currentTime : performance.now() / 1000;
  }

  setHidden(hidden) {
    this.#hidden = hidden;
    if (hidden) this.context?.suspend();
    else if (this.audible) this.context.resume();
  }

  channel(number) {
    return (this.#channels[number] ??= new Channel(this));
  }

  // From 16-bit stereo samples.
  sound(samples) {
    return viewing(samples, "i16", (levels) => {
      const buffer = this.context.createBuffer(2, levels.length / 2, RATE);
      for (const side of [0, 1]) {
        const out = buffer.getChannelData(side);
        for (let at = 0; at < out.length; at++) out[at] = levels[2 * at + side] / 32768;
      }
      return { buffer, seconds: buffer.duration };
    });
  }

  // An OGG, WAV or MP3 file. One that this browser cannot decode is silence.
  decode(content) {
    const decoding = this.context.decodeAudioData(viewing(content, "u8", (bytes) => bytes.slice().buffer));
    const silence = (error) => (console.warn(error), this.context.createBuffer(1, 1, RATE));
    return { decoded: decoding.catch(silence) };
  }

  // Stretches of a decoded file, one after the other. `spans` is JSON: each one's first sample and length.
  excerpt(file, spans, volume) {
    const parts = JSON.parse(spans), length = parts.reduce((sum, [, size]) => sum + size, 0);
    const sound = { seconds: length / RATE };
    sound.coming = file.decoded.then((whole) => {
      const buffer = this.context.createBuffer(whole.numberOfChannels, length, RATE);
      for (let side = 0; side < whole.numberOfChannels; side++) {
        const levels = whole.getChannelData(side);
        parts.reduce((at, [first, size]) => {
          buffer.copyToChannel(levels.subarray(first, first + size).map((level) => level * volume), side, at);
          return at + size;
        }, 0);
      }
      sound.buffer = buffer;
    });
    return sound;
  }
}
