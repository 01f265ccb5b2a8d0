// The accelerometer: asking for it, measuring its rate, and noticing when it will not do.

/** @typedef {"refused" | "untapped" | "absent" | "slow"} Failure */

const COUNTS_PER_METRE = 1000 / 9.80665; // The game counts thousandths of a g.
const LARGEST_COUNT = 16000;
const SLOWEST_HZ = 45;
const [LEAST_DECLARED_HZ, MOST_DECLARED_HZ] = [50, 250];
const SHORTEST_INTERVAL = 0.0035;
// A browser stamps a reading when it hands it over, which is half a sensor's period late or so.
const READING_AGE = 0.005;
const FIRST_LOOK = 30; // samples
const LOOK_EVERY_MS = 1500;
const MOST_POOR_LOOKS = 3; // A page that has just loaded, or is busy, is slow only for a moment.
// Every browser on an iPhone gives all three axes with the opposite sign.
const SIGN = navigator.vendor.startsWith("Apple") ? -1 : 1;

export class Motion {
  /** @type {number[]} */
  #stamps = [];
  #running = false;
  #timer = 0;
  #poorLooks = 0;
  #onSample;
  #onReady;
  #onFailure;

  /**
   * @param {(input: import("./outbox.js").Input) => void} onSample
   * @param {(rateHz: number) => void} onReady
   * @param {(failure: Failure) => void} onFailure
   */
  constructor(onSample, onReady, onFailure) {
    this.#onSample = onSample;
    this.#onReady = onReady;
    this.#onFailure = onFailure;
    document.addEventListener("visibilitychange", () => this.#timer && this.#watch());
  }

  /** An iPhone asks its user only straight after a click. Without one it throws, which is no refusal. */
  async start() {
    if (!("DeviceMotionEvent" in window)) return this.#fail("absent");
    const asking = /** @type {{ requestPermission?: () => Promise<string> }} */ (DeviceMotionEvent);
    const answer = await asking.requestPermission?.().catch(() => "untapped");
    if (answer === "untapped") return this.#fail("untapped");
    if (answer === "denied") return this.#fail("refused");
    addEventListener("devicemotion", this.#hear);
    this.#watch();
  }

  stop() {
    removeEventListener("devicemotion", this.#hear);
    clearInterval(this.#timer);
    this.#timer = this.#poorLooks = 0;
    this.#running = false;
  }

  #watch() {
    clearInterval(this.#timer);
    this.#stamps = [];
    this.#timer = setInterval(() => document.hidden || this.#look(), LOOK_EVERY_MS);
  }

  /** @param {DeviceMotionEvent} event */
  #hear = (event) => {
    const { x, y, z } = event.accelerationIncludingGravity ?? {};
    const t = event.timeStamp / 1000 - READING_AGE;
    if (x == null || y == null || z == null || !Number.isFinite(x + y + z)) return;
    if (t - (this.#stamps.at(-1) ?? -Infinity) < SHORTEST_INTERVAL) return;
    this.#stamps.push(t);
    if (this.#running) this.#onSample(["motion", t, counts(x), counts(y), counts(z)]);
    else if (this.#stamps.length === FIRST_LOOK) this.#look();
  };

  /** The rate goes by the median interval, which a busy moment does not move. */
  #look() {
    const stamps = this.#stamps;
    const intervals = stamps.slice(1).map((t, n) => t - stamps[n]).sort((a, b) => a - b);
    const rateHz = Math.round(1 / intervals[intervals.length >> 1]);
    this.#watch();
    this.#poorLooks = rateHz >= SLOWEST_HZ ? 0 : this.#poorLooks + 1;
    if (this.#poorLooks >= MOST_POOR_LOOKS) return this.#fail(stamps.length ? "slow" : "absent");
    if (this.#running || this.#poorLooks) return;
    this.#running = true;
    this.#onReady(Math.min(Math.max(rateHz, LEAST_DECLARED_HZ), MOST_DECLARED_HZ));
  }

  /** @param {Failure} failure */
  #fail(failure) {
    this.stop();
    this.#onFailure(failure);
  }
}

/** @param {number} acceleration In metres a second squared. */
function counts(acceleration) {
  const count = Math.round(SIGN * acceleration * COUNTS_PER_METRE);
  return Math.min(Math.max(count, -LARGEST_COUNT), LARGEST_COUNT);
}
