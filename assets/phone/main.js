// Joins the parts of the page, and leads a player from tapping to swinging and back.

import { element, elements } from "./dom.js";
import { Link } from "./link.js";
import { Motion } from "./motion.js";
import { forgetTyping, listenForName } from "./name.js";
import { prepareSignals, rumble } from "./signals.js";
import { ownSecret, recall, remember } from "./storage.js";
import { blockGestures, listenToButtons } from "./touch.js";
import { chooseLanguage, isInGame, show } from "./view.js";

const SAFETY_MS = 4000;
const FAILURE_MS = 8000;

/** @type {{ securePort: number | null, texts: Record<string, Record<string, string>> }} */
const setup = await (await fetch("/assets/setup.json")).json();
const { secret, handedOver } = ownSecret();

/** @type {import("./view.js").State} */
const state = {
  seat: null,
  trouble: "joining",
  sheet: handedOver ? "offer" : null,
  failure: null,
  swinging: false,
  canSwing: isSecureContext || setup.securePort !== null,
  poor: false,
};
/** @type {number | undefined} */
let lastRumble;
/** @type {number | null} */
let rateHz = null;

/** @param {Partial<typeof state>} changes */
function update(changes) {
  Object.assign(state, changes);
  if (state.sheet === "name" && isInGame(state.seat)) state.sheet = null;
  if (state.sheet !== "name") forgetTyping();
  show(state);
}

const link = new Link(
  secret,
  ({ seat, poor, rumble: [number, seconds] }) => {
    update({ seat, poor, trouble: null });
    if (number !== (lastRumble ?? number)) rumble(seconds);
    lastRumble = number;
  },
  (trouble) => update({ trouble }),
);

const motion = new Motion(
  (sample) => link.send(sample),
  play,
  (failure) => {
    play(null);
    update({ failure, sheet: null });
    setTimeout(() => update({ failure: null }), FAILURE_MS);
  },
);

/** @param {number | null} sensorRateHz It is null in order to tap. */
function play(sensorRateHz) {
  const unchanged = sensorRateHz === rateHz && !state.trouble;
  rateHz = sensorRateHz;
  remember("swinging", rateHz ? "yes" : "");
  update({ swinging: Boolean(rateHz) });
  if (!unchanged) link.start(rateHz);
}

element("switch").addEventListener("click", () => {
  if (state.swinging) {
    motion.stop();
    play(null);
  } else if (isSecureContext) {
    motion.start();
    update({ sheet: "safety", failure: null });
    setTimeout(() => state.sheet === "safety" && update({ sheet: null }), SAFETY_MS);
  } else {
    update({ sheet: "warning" });
  }
});
element("go-on").addEventListener("click", () => {
  update({ sheet: null });
  location.assign(`https://${location.hostname}:${setup.securePort}${location.pathname}#${secret}`);
});
element("start").addEventListener("click", () => {
  motion.start();
  update({ sheet: null });
});
element("play-here").addEventListener("click", () => link.start(rateHz));
for (const button of elements(".dismiss")) {
  button.addEventListener("click", () => update({ sheet: null }));
}

chooseLanguage(setup.texts);
listenToButtons((touch) => link.send(touch));
listenForName(
  () => {
    update({ sheet: "name" });
    return state.seat?.name ?? "";
  },
  (name) => link.introduce(name),
  () => update({ sheet: null }),
);
blockGestures();
prepareSignals();
show(state);
// After a reload, a swinging phone goes back to its seat as what it was.
if (recall("swinging") && isSecureContext && !handedOver) motion.start();
else play(null);
