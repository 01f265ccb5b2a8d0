// The controller's buttons, and the gestures that a gripping hand must not set off.

import { elements } from "./dom.js";

/** @param {(input: import("./outbox.js").Input) => void} send */
export function listenToButtons(send) {
  /** @type {Map<number, HTMLElement>} */
  const fingers = new Map();

  /** @param {HTMLElement} button @param {Event} event @param {boolean} down */
  function change(button, event, down) {
    button.classList.toggle("held", down);
    send(["touch", event.timeStamp / 1000, button.dataset.control ?? "", down]);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    const button = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (button) change(button, event, false);
  }

  for (const button of elements("[data-control]")) {
    button.addEventListener("pointerdown", (event) => {
      // A palm may be resting on the button already, and must not block the thumb.
      if (button.classList.contains("held")) change(button, event, false);
      fingers.set(event.pointerId, button);
      change(button, event, true);
    });
    // A keyboard or a screen reader clicks without a pointer.
    button.addEventListener("click", (event) => {
      if (event.detail) return;
      change(button, event, true);
      change(button, event, false);
    });
  }
  // The window hears these, because a button can be hidden while it is held.
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
}

/** @param {Event} event */
function block(event) {
  const target = event.target instanceof Element ? event.target : null;
  const scrolls = event.type === "touchmove" && target?.closest("#answers, .sheet");
  if (!scrolls && !(target instanceof HTMLInputElement)) event.preventDefault();
}

export function blockGestures() {
  for (const name of ["contextmenu", "dblclick", "gesturestart", "touchmove"]) {
    document.addEventListener(name, block, { passive: false });
  }
  // A swipe back spends this extra entry, and not the page. Browsers honour one only after a touch.
  addEventListener("pointerup", () => history.state || history.pushState("playing", ""));
}
