// The connection to the game. It uses fetch, because an iPhone refuses a WebSocket to a
// certificate that its user only clicked through.

import { codeInAddress } from "./fields.js";
import { Outbox, now } from "./outbox.js";

/**
 * @typedef {{ number: number, label: string, animal: string | null, level: string | null }} Choice
 * @typedef {{ text: string, choices: Choice[], chosen: number }} Asking
 *
 * @typedef {object} Seat It mirrors SeatStatus, in controllers/source.py.
 * @property {number | null} number
 * @property {string | null} animal
 * @property {string} name
 * @property {boolean} is_host
 * @property {boolean} ready
 * @property {number | null} cards
 * @property {boolean} swings
 * @property {boolean} turn
 * @property {"won" | "lost" | "fouled" | null} result
 * @property {"none" | "flip" | "menus" | "game"} buttons
 * @property {string | null} line
 * @property {string | null} notice
 * @property {Asking | null} asking
 * @property {number | null} place
 * @property {string} nickname
 * @property {string | null} badge
 *
 * @typedef {object} Reply
 * @property {number} session
 * @property {number} taken
 * @property {number} clock
 * @property {boolean} poor
 * @property {Seat} seat
 * @property {[number, number]} rumble
 *
 * @typedef {"joining" | "searching" | "closed" | "moved" | "noCode" | "wrongCode" | "removed"
 *   | "full" | "replaced"} Trouble
 * @typedef {{ number: number, outbox: Outbox, inFlight: number, heard: number, clock: number }} Session
 */

const REPORT_EVERY_MS = 33;
const MOST_IN_FLIGHT = 4;
const GIVE_UP_MS = 2500;
const RETRY_MS = 1000;
const SLOW_RETRY_MS = 3000; // The game counts each try of a phone that is not in as a guess.
const FAREWELL_MS = 70000; // The game answers within a minute.
const [FORBIDDEN, CONFLICT, TOO_MANY, FULL] = [403, 409, 429, 503];

export class Link {
  /** @type {Session | null} */
  #session = null;
  /** @type {number | null} */
  #rateHz = null;
  /** @type {Trouble | null} */
  #trouble = "joining";
  #attempt = 0;
  #claimed = 0; // Of two tabs, the game keeps the one that its user turned to last.
  #waiting = new AbortController(); // for the game's farewell
  #secret;
  #onReply;
  #onTrouble;

  /**
   * @param {string} secret
   * @param {(reply: Reply) => void} onReply
   * @param {(trouble: Trouble) => void} onTrouble
   */
  constructor(secret, onReply, onTrouble) {
    this.#secret = secret;
    this.#onReply = onReply;
    this.#onTrouble = onTrouble;
    setInterval(() => this.#tick(), REPORT_EVERY_MS);
    // A hidden page hears no touches, and its clock may stop.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#leave();
      else if (this.#attempt && this.#trouble !== "replaced") this.start(this.#rateHz);
    });
    addEventListener("pagehide", () => this.#leave());
  }

  /** @param {number | null} rateHz That of the motion sensor, or null in order to tap. */
  start(rateHz) {
    this.#rateHz = rateHz;
    this.#claimed = Date.now();
    this.#join();
  }

  /** @param {import("./outbox.js").Input} input */
  send(input) {
    this.#session?.outbox.add(input);
  }

  /** Returns whether it reached the game. @param {string} name */
  async introduce(name) {
    return Boolean((await this.#post("/name", { name })).reply);
  }

  /** Returns whether it reached the game. @param {number} choice */
  async answer(choice) {
    return Boolean((await this.#post("/answer", { choice })).reply);
  }

  async #join() {
    this.#session = null;
    const attempt = ++this.#attempt;
    if (document.hidden) return;
    const [code, language] = [codeInAddress(), document.documentElement.lang];
    const message = { code, language, rate_hz: this.#rateHz, claimed: this.#claimed };
    const { reply, status, reason } = await this.#post("/join", message);
    if (attempt !== this.#attempt) return;
    if (reply) {
      const { session: number, clock } = reply;
      this.#session = { number, clock, outbox: new Outbox(), inFlight: 0, heard: now() };
      this.#trouble = null;
      this.#onReply(reply);
      this.#awaitFarewell(this.#session);
    } else if (status === CONFLICT) {
      this.#tell("replaced");
    } else if (status === FULL || reason === "removed") {
      this.#tell(status === FULL ? "full" : "removed");
      this.#joinAfter(SLOW_RETRY_MS);
    } else if (status === FORBIDDEN) {
      this.#tell(code ? "wrongCode" : "noCode");
    } else {
      // What the game last said still explains its silence.
      if (!["closed", "moved", "removed"].includes(this.#trouble ?? "")) this.#tell("searching");
      this.#joinAfter(status ? SLOW_RETRY_MS : RETRY_MS);
    }
  }

  /** @param {number} delay In milliseconds. */
  #joinAfter(delay) {
    const attempt = this.#attempt;
    setTimeout(() => attempt === this.#attempt && this.#join(), delay);
  }

  /** The game answers this request only as it closes. @param {Session} session */
  async #awaitFarewell(session) {
    while (session === this.#session) {
      // A wait that the Wi-Fi cut off would hold one of the browser's six connections.
      this.#waiting.abort();
      this.#waiting = new AbortController();
      const how = { patience: FAREWELL_MS, abort: this.#waiting };
      const { reply } = await this.#post("/farewell", {}, how);
      if (reply?.farewell && this.#trouble !== "replaced" && this.#trouble !== "removed") {
        this.#tell(reply.farewell);
        this.#session = null;
        this.#attempt += 1;
        // For a moment yet, the closing game would still let this phone in.
        return this.#joinAfter(RETRY_MS);
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** @param {Trouble} trouble */
  #tell(trouble) {
    this.#trouble = trouble;
    this.#onTrouble(trouble);
  }

  /** The seat may change hands while the page is away, so the page stops showing it. */
  #leave() {
    const session = this.#session;
    this.#session = null;
    if (!session) return;
    this.#post("/report", { ...reportOf(session), leaving: true }, { keepalive: true });
    this.#tell("joining");
  }

  async #tick() {
    const session = this.#session;
    if (!session) return;
    if (now() - session.heard > GIVE_UP_MS / 1000 || session.outbox.overflowing) {
      this.#tell("searching");
      this.#join();
    } else if (session.inFlight < MOST_IN_FLIGHT) {
      session.inFlight += 1;
      const answer = await this.#post("/report", reportOf(session));
      session.inFlight -= 1;
      if (session === this.#session) this.#hear(session, answer);
    }
  }

  /** @param {Session} session @param {{ status: number, reply?: Reply }} answer */
  #hear(session, { status, reply }) {
    if (reply) {
      if (reply.clock < session.clock) return; // A later reply has overtaken this one.
      session.clock = reply.clock;
      session.heard = now();
      session.outbox.acknowledge(reply.taken);
      this.#onReply(reply);
    } else if (status && status !== TOO_MANY) {
      this.#join();
    }
  }

  /**
   * @param {string} path
   * @param {object} message
   * @param {{ keepalive?: boolean, patience?: number, abort?: AbortController }} how
   * @returns {Promise<{ status: number, reply?: Reply & { farewell?: Trouble }, reason?: string }>}
   *   The status is 0 if no answer came.
   */
  async #post(path, message, how = {}) {
    const { keepalive = false, patience = GIVE_UP_MS, abort = new AbortController() } = how;
    const timer = setTimeout(() => abort.abort(), patience);
    try {
      const response = await fetch(path, {
        method: "POST",
        headers: { Authorization: `Bearer ${this.#secret}` },
        body: JSON.stringify(message),
        signal: abort.signal,
        keepalive,
      });
      const { ok, status } = response;
      if (ok) return { status, reply: await response.json() };
      return { status, reason: await response.text() };
    } catch {
      return { status: 0 };
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @param {Session} session */
function reportOf(session) {
  const echo = [session.clock, session.heard];
  return { session: session.number, echo, ...session.outbox.report() };
}
