// WebSockets, for web/network.py.

import { copyOf } from "./python.js";

export class Sockets {
  /** @type {Set<Connection>} */
  open = new Set();
  /** Called whenever a message arrives. A hidden page's timers are slowed, and its messages are not. */
  onMessage = () => {};
  #home = new URL(".", location.href).href;

  /**
   * @param {string} url
   * @param {string} link What the address bar shows meanwhile, so that a reload comes back; or nothing.
   */
  dial(url, link) {
    const connection = new Connection(url, this);
    if (link && new URL(".", link).href === this.#home) {
      connection.onOpen = () => history.replaceState(null, "", link);
    }
    return connection;
  }

  /** @param {Connection} connection */
  forget(connection) {
    this.open.delete(connection);
    if (!this.open.size) {
      history.replaceState(null, "", this.#home);
    }
  }
}

class Connection {
  /** Why the connection is down, or nothing while it is up. */
  fault = "";
  onOpen = () => {};
  /** @type {Uint8Array[]} */
  #inbox = [];
  /** @type {Uint8Array<ArrayBuffer>[]} What was sent before the socket had opened. */
  #early = [];
  /** @type {WebSocket | null} */
  #socket = null;
  #sockets;

  /**
   * @param {string} url
   * @param {Sockets} sockets
   */
  constructor(url, sockets) {
    this.#sockets = sockets;
    sockets.open.add(this);
    try {
      this.#socket = this.#connect(url);
    } catch {
      this.fault = "a page that came over HTTPS can join only an address that starts with https://";
    }
  }

  /** @param {string} url */
  #connect(url) {
    const socket = new WebSocket(url);
    let whyClosed = "no room server there lets this page in";
    socket.binaryType = "arraybuffer";
    socket.addEventListener("open", () => {
      whyClosed = "the connection closed";
      for (const packed of this.#early.splice(0)) {
        socket.send(packed);
      }
      this.onOpen();
    });
    socket.addEventListener("message", ({ data }) => {
      this.#inbox.push(new Uint8Array(data));
      this.#sockets.onMessage();
    });
    socket.addEventListener("close", () => {
      this.fault = whyClosed;
    });
    return socket;
  }

  take() {
    return this.#inbox.splice(0);
  }

  /** @param {import("./python.js").PyBuffer} packed */
  send(packed) {
    if (this.#socket?.readyState === WebSocket.CONNECTING) {
      this.#early.push(copyOf(packed));
    } else if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(copyOf(packed));
    }
  }

  close() {
    this.#socket?.close();
    this.#sockets.forget(this);
  }
}
