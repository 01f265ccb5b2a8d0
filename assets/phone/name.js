// The sheet on which a player types their name.

import { element } from "./dom.js";

const field = /** @type {HTMLInputElement} */ (element("name-field"));
let typed = false;

/**
 * @param {() => string} open Shows the sheet, and returns the name so far.
 * @param {(name: string) => Promise<boolean>} send Returns whether the game took it.
 * @param {() => void} close
 */
export function listenForName(open, send, close) {
  element("rename").addEventListener("click", () => {
    field.value = open();
    field.focus();
    field.select();
  });
  field.addEventListener("input", () => {
    typed = true;
  });
  element("name-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const sent = await send(field.value);
    element("name-failed").hidden = sent;
    if (sent) close();
  });
}

/** After any typing, an iPhone answers a swing with "Shake to Undo", until the page loads anew. */
export function forgetTyping() {
  if (typed && isSecureContext) location.reload();
  typed = false;
}
