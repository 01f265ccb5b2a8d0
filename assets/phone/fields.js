// The two fields that a guest may type in: their name, and the code.

import { element } from "./dom.js";

const name = /** @type {HTMLInputElement} */ (element("name-field"));
const code = /** @type {HTMLInputElement} */ (element("code-field"));
let typed = false;

addEventListener("input", () => {
  typed = true;
});

/** After any typing, an iPhone answers a swing with "Shake to Undo", until the page loads anew. */
export function mustForgetTyping() {
  return typed && isSecureContext;
}

/**
 * @param {() => string} open Shows the sheet, and returns the name so far.
 * @param {(name: string) => Promise<boolean>} send Returns whether it reached the game.
 */
export function listenForName(open, send) {
  let sending = false;
  element("rename").addEventListener("click", () => {
    element("name-failed").hidden = true;
    name.value = open();
    name.focus();
    name.select();
  });
  element("name-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    element("name-failed").hidden = await send(name.value);
    sending = false;
  });
}

/** The code goes into the address, where a reload finds it. @param {() => void} join */
export function listenForCode(join) {
  element("code-form").addEventListener("submit", (event) => {
    event.preventDefault();
    // Some will type the whole address.
    const last = code.value.split("/").filter(tidied).at(-1) ?? "";
    history.replaceState(null, "", `/${tidied(last)}`);
    code.blur();
    join();
  });
}

export function codeInAddress() {
  return tidied(location.pathname.replace(/%[0-9a-f]{2}/gi, ""));
}

/** @param {string} text */
function tidied(text) {
  return text.normalize("NFKC").toLowerCase().replace(/[^0-9a-z]/g, "").slice(0, 32);
}
