// The page's main loop: it calls the methods of web/main.py's `PageApp` as the browser's events come.

const UNSEEN_MILLISECONDS = 250;
const CLOSED = "The game has closed. You can close this tab.";
const GL_LOST = "The browser has taken the graphics away for a moment, so wait, or start again: your match is saved.";
const CRASHED = "The game has stopped on an unexpected error, sorry. What you had done is saved.";

export class Loop {
  #then = performance.now();
  #isRunning = true;
  #hasGl = true;
  #app;
  #page;

  /**
   * @param {any} app
   * @param {import("./main.js").Page} page
   */
  constructor(app, page) {
    this.#app = app;
    this.#page = page;
    const { canvas, upright } = page.window;
    document.addEventListener("visibilitychange", () => document.hidden && this.#call(() => app.hide()));
    upright.addEventListener("change", () => upright.matches && this.#call(() => app.hide()));
    document.addEventListener("fullscreenchange", () => {
      return document.fullscreenElement || this.#call(() => app.left_fullscreen());
    });
    // A closing tab is soon killed. This comes first, and the browser waits for it.
    addEventListener("beforeunload", () => this.#call(() => app.hide()));
    addEventListener("pagehide", () => this.#stop(CLOSED));
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    canvas.addEventListener("webglcontextlost", (event) => this.#loseGl(event));
    canvas.addEventListener("webglcontextrestored", () => this.#restoreGl());
    page.sockets.onMessage = () => this.#runUnseen();
    setInterval(() => this.#runUnseen(), UNSEEN_MILLISECONDS);
  }

  /** Runs a frame now, and another whenever the browser wants one. */
  run(now = performance.now()) {
    const { window } = this.#page;
    if (this.#hasGl) {
      window.fit();
      this.#call(
        () => this.#app.frame(this.#seconds(now), window.canvas.width, window.canvas.height) || this.#stop(CLOSED),
      );
    }
    if (this.#isRunning) {
      requestAnimationFrame((time) => this.run(time));
    }
  }

  /** @param {number} now */
  #seconds(now) {
    const seconds = Math.max(0, now - this.#then) / 1000;
    this.#then = Math.max(now, this.#then);
    return seconds;
  }

  /** With no frames, time goes on only for the sake of a room. Saving always does. */
  #runUnseen() {
    if (document.hidden || !this.#hasGl) {
      const seconds = this.#seconds(performance.now());
      this.#call(() => this.#app.run_unseen(this.#page.sockets.open.size ? seconds : 0));
    }
  }

  /** @param {Event} event */
  #loseGl(event) {
    event.preventDefault(); // This asks for the context back.
    this.#hasGl = false;
    this.#call(() => this.#app.hide());
    this.#page.window.showWords(GL_LOST);
  }

  #restoreGl() {
    this.#page.gl.reset();
    this.#call(() => {
      this.#app.gl_restored();
      this.#hasGl = true;
      this.#page.window.uncover();
    });
  }

  /** @param {() => unknown} act */
  #call(act) {
    try {
      if (this.#isRunning) {
        act();
      }
    } catch (error) {
      console.error(error);
      this.#stop(CRASHED, String(error));
    }
  }

  /** @type {(words: string, details?: string) => void} */
  #stop(words, details) {
    if (this.#isRunning) {
      this.#isRunning = false;
      this.#page.window.showWords(words, details);
      this.#page.audio.close();
      this.#app.close();
    }
  }
}
