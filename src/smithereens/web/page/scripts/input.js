// Keys, mouse, wheel, touch, pads, text and files, queued as web/events.py reads them.

/** The browser keeps these keys, and any key with Ctrl, Alt or Cmd but for those that a game uses so. */
const BROWSERS_KEYS = /^F(5|6|7|10|11|12)$/;
const GAMES_WITH_CTRL = /^(Arrow|Control|Shift|Alt|Key[ZYCX]$)/;
const MENU_KEYS = /^(Arrow|Enter|NumpadEnter|Escape|Backspace|Tab)/;
const PIXELS_A_NOTCH = 50;
const LARGEST_FILE_MB = 256;
/** The text field always holds this, so that a phone's keyboard has something to erase. */
const FILLER = " ";

export class Input {
  /** @type {unknown[][]} */
  #events = [];
  /** @type {{name: string, content: Uint8Array}[]} */
  #files = [];
  /** @type {Map<number, number[]>} The last value of each pad's buttons, and then of its axes. */
  #pads = new Map();
  #wheel = 0;
  #isTyping = false;
  #fieldText = "";
  #canvas;
  #field;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLInputElement} field A hidden field, which has the focus while the game takes text.
   */
  constructor(canvas, field) {
    this.#canvas = canvas;
    this.#field = field;
    addEventListener("keydown", (event) => this.#key(event, true));
    addEventListener("keyup", (event) => this.#key(event, false));
    addEventListener("blur", () => this.#events.push(["blur"]));
    addEventListener("mousemove", (event) => this.#point(event));
    canvas.addEventListener("mousedown", (event) => this.#button(event, true));
    addEventListener("mouseup", (event) => this.#button(event, false));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    for (const [name, phase] of Object.entries({ start: "down", move: "move", end: "up", cancel: "up" })) {
      const listener = (/** @type {Event} */ event) => this.#touch(/** @type {TouchEvent} */ (event), phase);
      canvas.addEventListener(`touch${name}`, listener, { passive: false });
    }
    field.addEventListener("input", () => this.#takeText());
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#takeTransfer(event.dataTransfer);
    });
    addEventListener("paste", (event) => this.#isTyping || this.#takeTransfer(event.clipboardData));
    addEventListener("hashchange", () => this.#takeLink());
    this.#takeLink();
    this.#learnLayout();
  }

  /** The events since the last call, as JSON. */
  take() {
    this.#pollPads();
    return JSON.stringify(this.#events.splice(0));
  }

  takeFile() {
    return this.#files.shift();
  }

  /** @param {string} words */
  tell(words) {
    this.#events.push(["fault", words]);
  }

  /** @type {(event: KeyboardEvent, isDown: boolean) => void} */
  #key(event, isDown) {
    if (isDown && event.metaKey && event.key.toLowerCase() === "z") {
      this.#undoAsOnAMac(event);
      return;
    }
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !GAMES_WITH_CTRL.test(event.code));
    if (!event.code || BROWSERS_KEYS.test(event.code) || (isDown && isShortcut)) {
      return;
    }
    if (!this.#isTyping || MENU_KEYS.test(event.code)) {
      event.preventDefault();
    }
    if (event.code === "Backspace") {
      this.#resetField();
    }
    if (event.key.length === 1 && event.key !== " " && !event.shiftKey && !event.code.startsWith("Numpad")) {
      this.#events.push(["cap", event.code, event.key]);
    }
    if (!event.repeat) {
      this.#events.push(["key", event.code, isDown]);
    }
  }

  /** Cmd+Z is Ctrl+Z. It is let go at once, since a Mac tells of no key that comes up under Cmd.
   * @param {KeyboardEvent} event */
  #undoAsOnAMac(event) {
    event.preventDefault();
    this.#events.push(["cap", event.code, "z"]);
    this.#events.push(["key", "ControlLeft", true], ["key", event.code, true]);
    this.#events.push(["key", event.code, false], ["key", "ControlLeft", false]);
  }

  /** Only some browsers tell the whole layout, and only over HTTPS. */
  async #learnLayout() {
    const layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap().catch(() => null);
    for (const [code, cap] of layout ?? []) {
      this.#events.push(["cap", code, cap]);
    }
  }

  /** @param {{clientX: number, clientY: number}} place */
  #pixel({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    return [
      ((clientX - box.left) * this.#canvas.width) / box.width,
      ((clientY - box.top) * this.#canvas.height) / box.height,
    ];
  }

  /** @param {MouseEvent} event */
  #point(event) {
    this.#events.push(["pointer", ...this.#pixel(event)]);
  }

  /** @type {(event: MouseEvent, isDown: boolean) => void} */
  #button(event, isDown) {
    if (this.#isTyping || event.button === 1) {
      event.preventDefault(); // Or the field would lose the focus, or the page would begin to scroll.
    }
    this.#point(event);
    this.#events.push(["button", event.button, isDown]);
  }

  /** @param {WheelEvent} event With Shift held, a browser may report it as sideways. */
  #turnWheel(event) {
    event.preventDefault();
    const turned = event.deltaY || (event.shiftKey ? event.deltaX : 0);
    this.#wheel += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? turned : turned * PIXELS_A_NOTCH;
    if (Math.abs(this.#wheel) >= PIXELS_A_NOTCH) {
      this.#events.push(["wheel", this.#wheel < 0]);
      this.#wheel = 0;
    }
  }

  /** @type {(event: TouchEvent, phase: string) => void} */
  #touch(event, phase) {
    event.preventDefault();
    for (const touch of event.changedTouches) {
      this.#events.push(["finger", touch.identifier, phase, ...this.#pixel(touch)]);
    }
    if (this.#isTyping && phase === "up") {
      this.#field.focus(); // A phone raises its keyboard only in answer to a touch.
    }
  }

  /** @param {boolean} isTyping */
  setTyping(isTyping) {
    if (isTyping !== this.#isTyping) {
      this.#isTyping = isTyping;
      this.#resetField();
      this.#field[isTyping ? "focus" : "blur"]();
    }
  }

  #resetField() {
    this.#fieldText = FILLER;
    this.#field.value = FILLER;
  }

  /** A phone's keyboard rewrites whole words and names no keys, so its edits are worked out from the field. */
  #takeText() {
    const before = [...this.#fieldText];
    const after = [...this.#field.value];
    const firstChange = before.findIndex((letter, index) => letter !== after[index]);
    const kept = firstChange < 0 ? before.length : firstChange;
    for (const _erased of before.slice(kept)) {
      this.#events.push(["key", "Backspace", true], ["key", "Backspace", false]);
    }
    if (after.length > kept) {
      this.#events.push(["typed", after.slice(kept).join("").toWellFormed()]);
    }
    this.#fieldText = this.#field.value;
    if (!this.#fieldText) {
      this.#resetField();
    }
  }

  #pollPads() {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    for (const index of this.#pads.keys()) {
      if (!pads.some((pad) => pad.index === index)) {
        this.#pads.delete(index);
        this.#events.push(["unplugged", index]);
      }
    }
    for (const pad of pads) {
      const values = [...pad.buttons.map((button) => button.value), ...pad.axes];
      const last = this.#pads.get(pad.index) ?? [];
      for (const [control, value] of values.entries()) {
        const axis = control - pad.buttons.length;
        if (value !== (last[control] ?? 0)) {
          this.#events.push(axis < 0 ? ["padbutton", pad.index, control, value] : ["padaxis", pad.index, axis, value]);
        }
      }
      this.#pads.set(pad.index, values);
    }
  }

  /** @type {(index: number, strength: number, seconds: number) => void} */
  rumble(index, strength, seconds) {
    const effect = { duration: 1000 * seconds, strongMagnitude: strength, weakMagnitude: strength / 2 };
    const motor = navigator.getGamepads?.()[index]?.vibrationActuator;
    motor?.playEffect("dual-rumble", effect).catch(() => {});
  }

  /** @param {DataTransfer | null} transfer What has been dropped or pasted: files, or else text. */
  #takeTransfer(transfer) {
    if (transfer?.files.length) {
      this.#readFiles(transfer.files);
    } else {
      this.#paste(transfer?.getData("text") ?? "");
    }
  }

  /** A level's code comes after the "#". It is taken off the address, so that a reload does not open it again. */
  #takeLink() {
    if (location.hash) {
      this.#paste(location.hash);
      history.replaceState(null, "", location.pathname + location.search);
    }
  }

  /** A page on plain HTTP may not read the clipboard, and any page may be refused, so then it asks. */
  async askForPaste() {
    const text = (await navigator.clipboard?.readText().catch(() => null)) ?? prompt("Paste the code or the link:");
    if (text !== null) {
      this.#paste(text);
    }
  }

  /** @param {string} text */
  #paste(text) {
    this.#events.push(["pasted", text.toWellFormed()]);
  }

  askForFile() {
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.addEventListener("change", () => this.#readFiles(chooser.files));
    chooser.click();
  }

  /** @param {FileList | null | undefined} files */
  async #readFiles(files) {
    for (const file of [...(files ?? [])]) {
      const name = file.name.toWellFormed();
      const content = file.size <= LARGEST_FILE_MB * 2 ** 20 && (await file.arrayBuffer().catch(() => null));
      if (content) {
        this.#files.push({ name, content: new Uint8Array(content) });
      } else {
        this.tell(`That file cannot be read, or is larger than the limit of ${LARGEST_FILE_MB} MB.`);
      }
    }
  }
}
