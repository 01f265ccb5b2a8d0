// The inputs of one session that the game has yet to acknowledge. Times are in seconds.

/** @typedef {["touch", number, string, boolean] | ["motion", number, number, number, number]} Input */

// A touch is stamped by the screen, and reaches the page this much later. A report vouches for
// nothing more recent, so that the touch can keep its true time.
const TOUCH_DELAY = 0.03;
const MOST_INPUTS = 300;

export function now() {
  return performance.now() / 1000;
}

export class Outbox {
  /** @type {Input[]} */
  #inputs = [];
  #first = 0;
  #sentCount = 0;
  #until = now();

  /** Whether so much has piled up that the game has surely given this phone up. */
  get overflowing() {
    return this.#inputs.length > MOST_INPUTS;
  }

  /** @param {Input} input */
  add(input) {
    input[1] = Math.max(this.#until, Math.min(input[1], now()));
    let place = this.#inputs.length;
    while (place > this.#sentCount && this.#inputs[place - 1][1] > input[1]) place -= 1;
    this.#inputs.splice(place, 0, input);
  }

  /** @param {number} taken How many inputs of the session the game has. */
  acknowledge(taken) {
    const done = Math.max(0, taken - this.#first);
    this.#inputs.splice(0, done);
    this.#first += done;
    this.#sentCount -= done;
  }

  report() {
    const sent = now();
    this.#until = Math.max(this.#until, sent - TOUCH_DELAY);
    const inputs = this.#inputs.filter((input) => input[1] <= this.#until);
    this.#sentCount = inputs.length;
    return { sent, until: this.#until, first: this.#first, inputs };
  }
}
