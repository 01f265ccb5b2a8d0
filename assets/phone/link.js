// The connection to the game. It uses fetch, because an iPhone refuses a WebSocket to a
// certificate that its user only clicked through.

import { Outbox, now } from "./outbox.js";

/**
 * @typedef {object} Seat
 * @property {number | null} number
 * @property {string | null} animal
 * @property {string} name
 * @property {boolean} ready
 * @property {number | null} cards
 * @property {boolean} turn
 * @property {string | null} whose_turn
 * @property {"won" | "lost" | "fouled" | null} result
 * @property {boolean} paused
 * @property {boolean} choosing
 * @property {boolean} tugging
 * @property {boolean} swings
 *
 * @typedef {object} Reply
 * @property {number} session
 * @property {number} taken
 * @property {number} clock
 * @property {boolean} poor
 * @property {Seat} seat
 * @property {[number, number]} rumble
 *
 * @typedef {"joining" | "searching" | "rejected" | "full" | "replaced"} Trouble
 * @typedef {{ number: number, outbox: Outbox, inFlight: number, heard: number, clock: number }} Session
 */

const REPORT_EVERY_MS = 33;
const MOST_IN_FLIGHT = 4;
const GIVE_UP_MS = 2500;
const RETRY_MS = 1000;
const [FORBIDDEN, CONFLICT, TOO_MANY, FULL] = [403, 409, 429, 503];

export class Link {
  /** @type {Session | null} */
  #session = null;
  /** @type {number | null} */
  #rateHz = null;
  #attempt = 0;
  #replaced = false;
  #unansweredJoins = 0;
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
      else if (this.#attempt && !this.#replaced) this.#join();
    });
    addEventListener("pagehide", () => this.#leave());
  }

  /** @param {number | null} rateHz That of the motion sensor, or null in order to tap. */
  start(rateHz) {
    this.#rateHz = rateHz;
    this.#join();
  }

  /** @param {import("./outbox.js").Input} input */
  send(input) {
    this.#session?.outbox.add(input);
  }

  /** @param {string} name */
  async introduce(name) {
    return typeof (await this.#post("/name", { name })) === "object";
  }

  async #join() {
    this.#session = null;
    this.#replaced = false;
    const attempt = ++this.#attempt;
    if (document.hidden) return;
    const code = location.pathname.replaceAll("/", "").slice(0, 32);
    const answer = await this.#post("/join", { code, rate_hz: this.#rateHz });
    if (!answer || attempt !== this.#attempt) this.#unansweredJoins += 1;
    if (attempt !== this.#attempt) return;
    if (typeof answer === "object") {
      const { session: number, clock } = answer;
      this.#session = { number, clock, outbox: new Outbox(), inFlight: 0, heard: now() };
      this.#onReply(answer);
    } else if (answer === FORBIDDEN) {
      this.#onTrouble("rejected");
    } else {
      this.#onTrouble(answer === FULL ? "full" : "searching");
      setTimeout(() => attempt === this.#attempt && this.#join(), RETRY_MS);
    }
  }

  #leave() {
    const session = this.#session;
    this.#session = null;
    if (session) this.#post("/report", { ...reportOf(session), leaving: true }, true);
  }

  async #tick() {
    const session = this.#session;
    if (!session) return;
    if (now() - session.heard > GIVE_UP_MS / 1000 || session.outbox.overflowing) {
      this.#onTrouble("searching");
      this.#join();
    } else if (session.inFlight < MOST_IN_FLIGHT) {
      session.inFlight += 1;
      const answer = await this.#post("/report", reportOf(session));
      session.inFlight -= 1;
      if (session === this.#session) this.#hear(session, answer);
    }
  }

  /** @param {Session} session @param {Reply | number} answer */
  #hear(session, answer) {
    if (typeof answer === "object") {
      if (answer.clock < session.clock) return; // A later reply has overtaken this one.
      session.clock = answer.clock;
      session.heard = now();
      session.outbox.acknowledge(answer.taken);
      this.#onReply(answer);
    } else if (answer === CONFLICT && this.#unansweredJoins) {
      // The rival may be no other tab, but this one's own request, which the network held up.
      this.#unansweredJoins -= 1;
      this.#join();
    } else if (answer === CONFLICT) {
      this.#session = null;
      this.#replaced = true;
      this.#onTrouble("replaced");
    } else if (answer && answer !== TOO_MANY) {
      this.#join();
    }
  }

  /**
   * @param {string} path
   * @param {object} message
   * @returns {Promise<Reply | number>} The reply, the status of a refusal, or 0 for no answer.
   */
  async #post(path, message, keepalive = false) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), GIVE_UP_MS);
    try {
      const response = await fetch(path, {
        method: "POST",
        headers: { Authorization: `Bearer ${this.#secret}` },
        body: JSON.stringify(message),
        signal: abort.signal,
        keepalive,
      });
      return response.ok ? await response.json() : response.status;
    } catch {
      return 0;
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
