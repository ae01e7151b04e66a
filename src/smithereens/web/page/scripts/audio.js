// Playing what the sound's worker makes, for web/speaker.py.

/** @typedef {{recipe: string, limit: number, takes: AudioBuffer[] | null, playing: number}} Cue */

const RATE = 44_100; // As in audio/synth.py.
const SECONDS_AHEAD = 0.9; // Music is queued this far, so that a slow frame never breaks it.
const START_SECONDS = 0.05;
const FADE_SECONDS = 0.1;
const FEED_MILLISECONDS = 100;

export class Speaker {
  #context = new AudioContext({ sampleRate: RATE });
  #music = this.#bus();
  #effects = this.#bus();
  #ambience = this.#bus();
  /** @type {Cue[]} */
  #cues = [];
  /** @type {Cue[]} The cues that the worker has yet to make, the most wanted last. */
  #unmade = [];
  #song = "";
  #extras = "[]";
  #songBus = this.#bus(this.#music);
  #songQueuedTo = 0;
  /** @type {Cue | undefined} */
  #wantedAmbience;
  /** @type {{source: AudioBufferSourceNode, bus: GainNode} | null} */
  #playingAmbience = null;
  /** @type {Worker | null} */
  #worker = null;
  #isWorking = false;

  constructor() {
    // A browser keeps a page silent until a gesture.
    for (const gesture of ["keydown", "mousedown", "touchend"]) {
      addEventListener(gesture, () => this.#context.resume(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#context[document.hidden ? "suspend" : "resume"]());
  }

  /** @param {AudioNode} output */
  #bus(output = this.#context.destination) {
    const bus = this.#context.createGain();
    bus.connect(output);
    return bus;
  }

  /** @param {Record<string, Blob>} parts The parts that start Python, of which the worker runs its own. */
  async startWorker(parts) {
    this.#worker = new Worker(new URL("synthesis.js", import.meta.url), { type: "module" });
    this.#isWorking = true;
    await this.#ask({ parts });
    this.#isWorking = false;
    setInterval(() => this.#work(), FEED_MILLISECONDS);
  }

  close() {
    this.#worker?.terminate();
    this.#context.close();
  }

  /**
   * @param {object} job
   * @returns {Promise<Float32Array<ArrayBuffer>[]>}
   */
  #ask(job) {
    return new Promise((resolve) => {
      this.#worker?.addEventListener("message", ({ data }) => resolve(data), { once: true });
      this.#worker?.postMessage(job);
    });
  }

  /** Gives the worker one job at a time, so that a beat never waits behind a queue of cues. */
  async #work() {
    if (this.#isWorking) {
      return;
    }
    this.#isWorking = true;
    while (this.#needsBeat() || this.#unmade.length) {
      await (this.#needsBeat() ? this.#queueBeat() : this.#makeCue());
    }
    this.#isWorking = false;
  }

  #needsBeat() {
    return this.#song !== "" && this.#songQueuedTo < this.#context.currentTime + SECONDS_AHEAD;
  }

  async #queueBeat() {
    const song = this.#song;
    const sides = await this.#ask({ song, extras: this.#extras });
    if (song === this.#song) {
      const beat = this.#buffer(sides);
      const start = Math.max(this.#songQueuedTo, this.#context.currentTime + START_SECONDS);
      this.#source(beat, this.#songBus).start(Math.round(start * RATE) / RATE);
      this.#songQueuedTo = start + beat.duration;
    }
  }

  async #makeCue() {
    const cue = /** @type {Cue} */ (this.#unmade.pop());
    cue.takes = (await this.#ask({ cue: cue.recipe })).map((take) => this.#buffer([take]));
    this.#startAmbience();
  }

  /** @param {Float32Array<ArrayBuffer>[]} channels */
  #buffer(channels) {
    const buffer = this.#context.createBuffer(channels.length, channels[0].length, RATE);
    for (const [number, samples] of channels.entries()) {
      buffer.copyToChannel(samples, number);
    }
    return buffer;
  }

  /** @type {(buffer: AudioBuffer, output: AudioNode) => AudioBufferSourceNode} */
  #source(buffer, output) {
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(output);
    return source;
  }

  /** @type {(music: number, effects: number, ambience: number) => void} */
  setLevels(music, effects, ambience) {
    this.#music.gain.value = music;
    this.#effects.gain.value = effects * Math.SQRT2; // Panning to the middle takes this much off each side.
    this.#ambience.gain.value = ambience;
  }

  /** @type {(recipe: string, limit: number) => number} */
  addCue(recipe, limit) {
    const cue = { recipe, limit, takes: null, playing: 0 };
    this.#unmade.unshift(cue);
    return this.#cues.push(cue) - 1;
  }

  /** @type {(number: number, pan: number) => void} */
  play(number, pan) {
    const cue = this.#cues[number];
    if (!cue.takes) {
      this.#unmade.sort((first, second) => Number(first === cue) - Number(second === cue));
    } else if (cue.playing < cue.limit && this.#context.state === "running") {
      const panner = new StereoPannerNode(this.#context, { pan: Math.max(-1, Math.min(1, pan)) });
      panner.connect(this.#effects);
      const source = this.#source(cue.takes[Math.floor(Math.random() * cue.takes.length)], panner);
      cue.playing += 1;
      source.addEventListener("ended", () => {
        cue.playing -= 1;
        panner.disconnect();
      });
      source.start();
    }
  }

  /** @param {string} song The song as JSON, or nothing for silence. */
  setSong(song) {
    this.#fadeOut(this.#songBus);
    this.#songBus = this.#bus(this.#music);
    this.#song = song;
    this.#songQueuedTo = 0;
  }

  /** @param {string} extras */
  setExtras(extras) {
    this.#extras = extras;
  }

  /** @param {number} number A cue's, or -1 for none. */
  setAmbience(number) {
    if (this.#playingAmbience) {
      this.#fadeOut(this.#playingAmbience.bus);
      this.#playingAmbience.source.stop(this.#context.currentTime + 8 * FADE_SECONDS);
      this.#playingAmbience = null;
    }
    this.#wantedAmbience = this.#cues[number];
    this.#startAmbience();
  }

  #startAmbience() {
    const take = this.#wantedAmbience?.takes?.[0];
    if (take && !this.#playingAmbience) {
      const bus = this.#bus(this.#ambience);
      const source = this.#source(take, bus);
      source.loop = true;
      source.start();
      this.#playingAmbience = { source, bus };
    }
  }

  /** @param {GainNode} bus */
  #fadeOut(bus) {
    bus.gain.setTargetAtTime(0, this.#context.currentTime, FADE_SECONDS);
  }
}
