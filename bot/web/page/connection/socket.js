import { RequestError } from "./errors.js";

/**
 * @typedef {Record<string, any>} Message
 * @typedef {object} Asked
 * @property {string} text
 * @property {boolean} repeat
 * @property {boolean} sent
 * @property {number} timer for giving up on it
 * @property {(reply: any) => void} resolve
 * @property {(error: RequestError) => void} reject
 */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
const SILENCE_MS = 15000;
/** After this long with no connection or no answer, the player has to be told. */
export const STALL_MS = 800;
const PATIENCE_MS = 5000;
const SILENCE_AFTER_SLEEP_MS = 3000;

/**
 * The connection to the server, which mends itself.
 *
 * Besides the server's pushes, `on` hears:
 * - `welcome` `{name, language, inServer, alone, now}` at each connection. Pushes may have been
 *   missed before it, so ask afresh for whatever is shown.
 * - `offline` `{error}` when a connection is lost or cannot be made. Another try follows.
 * - `stalled` when an answer is overdue, and `answering` when the server is heard again.
 * - `signed_out` `{error}`, after which nothing more is tried.
 */
export class Socket {
  /** Whether the server has welcomed the present connection. */
  online = false;
  #stalled = false;
  #stallTimer = 0;
  #token;
  /** @type {WebSocket | undefined} */
  #wire;
  /** @type {Map<number, Asked>} */
  #asked = new Map();
  /** @type {Map<string, Set<(message: any) => void>>} */
  #listeners = new Map();
  /** @type {RequestError | undefined} */
  #signedOut;
  #lastId = 0;
  #failures = 0;
  #retry = 0;
  #watchdog = 0;

  /** @param {string | null} token */
  constructor(token) {
    this.#token = token;
    this.#open();
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** Whether a request made now is likely to be answered at once. */
  get answering() {
    return this.online && !this.#stalled;
  }

  /**
   * Sends a request. Requests are answered in the order they were made.
   *
   * None is kept for later, when the player would no longer expect it: one that cannot be sent
   * at once rejects with the code `dropped`. Only a `patient` one is sent to a stalled server.
   * Once sent, a request is awaited for as long as the connection lasts, as it may yet be done.
   *
   * With `repeat`, one that a dropped connection left unanswered is sent again if the connection
   * is soon back. That suits look-ups, and whatever else can safely be done twice.
   *
   * @param {string} type
   * @param {Message} [fields]
   * @param {{repeat?: boolean, patient?: boolean}} [options]
   * @returns {Promise<any>} Rejects with a `RequestError`.
   */
  ask(type, fields = {}, { repeat = false, patient = false } = {}) {
    if (this.#signedOut) return Promise.reject(this.#signedOut);
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const text = JSON.stringify({ ...fields, id, type });
      const asked = { text, repeat, sent: false, timer: 0, resolve, reject };
      this.#asked.set(id, asked);
      if (this.answering || (this.online && patient)) this.#send(asked);
      asked.timer = setTimeout(() => asked.sent || this.#giveUp(id), STALL_MS);
    });
  }

  /** @param {number} id */
  #giveUp(id) {
    this.#settle(id)?.reject(new RequestError({ code: "dropped" }));
  }

  /** @param {number} id */
  #settle(id) {
    const asked = this.#asked.get(id);
    this.#asked.delete(id);
    clearTimeout(asked?.timer);
    return asked;
  }

  /**
   * @param {string} type
   * @param {(message: any) => void} listener
   * @returns {() => void} Stops listening.
   */
  on(type, listener) {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /** Says hello afresh, which is when the server chooses a language. */
  reopen() {
    this.#drop();
    this.#open();
  }

  #open() {
    clearTimeout(this.#retry);
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const wire = new WebSocket(address);
    const hello = { type: "hello", token: this.#token, language: navigator.language };
    wire.onopen = () => wire.send(JSON.stringify(hello));
    wire.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    wire.onclose = () => this.#drop();
    this.#wire = wire;
    this.#expectWithin(SILENCE_MS);
  }

  /** @param {Asked} asked */
  #send(asked) {
    asked.sent = true;
    clearTimeout(asked.timer);
    asked.timer = 0;
    this.#wire?.send(asked.text);
    this.#expectAnswer();
  }

  #expectAnswer() {
    if (!this.#watchdog) this.#expectWithin(SILENCE_MS);
    this.#stallTimer ||= setTimeout(() => {
      this.#stalled = true;
      this.#emit("stalled", {});
    }, STALL_MS);
  }

  #stopStalling() {
    clearTimeout(this.#stallTimer);
    this.#stallTimer = 0;
    this.#stalled = false;
  }

  /** @param {Message} message */
  #receive(message) {
    this.#expectWithin(this.#stalled && message.type ? SILENCE_MS : 0);
    if (message.type === "closing") {
      this.#drop(new RequestError(message.error));
      return;
    }
    const wasStalled = this.#stalled;
    const welcomed = message.type === "welcome";
    const asked = this.#settle(message.id);
    // A push says nothing of whether our requests are getting through.
    if (welcomed || !message.type) this.#stopStalling();
    if (welcomed) {
      this.online = true;
      this.#failures = 0;
    }
    for (const waiting of this.#asked.values()) {
      if (welcomed || (!waiting.sent && this.answering)) this.#send(waiting);
      else if (waiting.sent) this.#expectAnswer();
    }
    if (wasStalled && this.answering) this.#emit("answering", {});
    if (!asked) this.#emit(message.type, message);
    else if (message.error) asked.reject(new RequestError(message.error));
    else asked.resolve(message);
  }

  #drop(error = new RequestError({ code: "dropped" })) {
    if (this.#wire) {
      Object.assign(this.#wire, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.#wire = undefined;
    this.online = false;
    this.#expectWithin(0);
    this.#stopStalling();
    if (error.code === "signed_out") this.#signedOut = error;
    for (const [id, asked] of this.#asked) {
      if (this.#signedOut || (asked.sent && !asked.repeat)) {
        this.#settle(id);
        asked.reject(this.#signedOut ?? new RequestError({ code: "dropped" }));
      } else {
        asked.timer ||= setTimeout(() => this.#giveUp(id), PATIENCE_MS);
      }
    }
    if (!this.#signedOut) {
      // At random, so that a restarted bot does not get every table back in the same instant.
      const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
      this.#retry = setTimeout(() => this.#open(), wait * (0.5 + Math.random() / 2));
    }
    this.#emit(this.#signedOut ? "signed_out" : "offline", { error });
  }

  /** A phone that has slept may hold a socket that looks open and is not. */
  #wake() {
    if (this.#signedOut) return;
    if (!this.#wire) this.#open();
    else if (this.online && !this.#asked.size) {
      this.ask("ping").catch(() => {});
      this.#expectWithin(SILENCE_AFTER_SLEEP_MS);
    }
  }

  /** @param {number} wait Milliseconds of silence that mean a dead connection. 0: no limit. */
  #expectWithin(wait) {
    clearTimeout(this.#watchdog);
    this.#watchdog = wait && setTimeout(() => this.#drop(), wait);
  }

  /**
   * @param {string} type
   * @param {Message} message
   */
  #emit(type, message) {
    for (const listener of [...(this.#listeners.get(type) ?? [])]) listener(message);
  }
}
