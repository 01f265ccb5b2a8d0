// Joins the parts of the page, and leads a player from tapping to swinging and back.

import { element, elements } from "./dom.js";
import { codeInAddress, listenForCode, listenForName, mustForgetTyping } from "./fields.js";
import { Link } from "./link.js";
import { Motion } from "./motion.js";
import { listenForAnswers } from "./question.js";
import { prepareSignals, rumble } from "./signals.js";
import { ownSecret, recall, remember } from "./storage.js";
import { blockGestures, listenToButtons } from "./touch.js";
import { chooseLanguage, mayTakeAName, show } from "./view.js";

const SAFETY_MS = 4000;
const FAILURE_MS = 10000;
const OUTCOME_MS = 300; // The game has said by then what became of a name.
const NOTICE_MS = 5000;

/** @type {{ securePort: number | null, texts: Record<string, Record<string, string>> }} */
const setup = await fetch("/assets/setup.json")
  .then((response) => response.json())
  .catch(() => new Promise(() => dispatchEvent(new Event("loadfailed")))); // retry.js takes over.
const { secret, handedOver } = ownSecret();

/** @type {import("./view.js").State} */
const state = {
  seat: null,
  trouble: "joining",
  sheet: handedOver ? "offer" : null,
  failure: null,
  notice: recall("notice") || null,
  swinging: false,
  canSwing: isSecureContext || setup.securePort !== null,
  poor: false,
};
/** @type {number | undefined} */
let lastRumble;
/** @type {number | null} */
let rateHz = null;
let nameInField = "";
let failureTimer = 0;
let reloading = false;

/** @param {Partial<typeof state>} changes */
function update(changes) {
  Object.assign(state, changes);
  // The name's field starts with the seat's name, and must not outlast it.
  const { seat } = state;
  if (state.sheet === "name" && seat && (!mayTakeAName(seat) || seat.name !== nameInField)) {
    state.sheet = null;
  }
  show(state);
  if (mustForgetTyping() && state.sheet !== "name" && !state.trouble && !reloading) {
    reloading = true;
    remember("notice", state.seat?.notice ?? ""); // The game may withdraw it before the page is back.
    location.reload();
  }
}

/** @param {typeof state.failure} failure */
function tell(failure) {
  update({ failure });
  clearTimeout(failureTimer);
  failureTimer = setTimeout(() => update({ failure: null }), FAILURE_MS);
}

const link = new Link(
  secret,
  ({ seat, poor, rumble: [number, seconds] }) => {
    if (state.notice && state.trouble) setTimeout(() => update({ notice: null }), NOTICE_MS);
    update({ seat, poor, trouble: null });
    if (number !== (lastRumble ?? number)) rumble(seconds);
    lastRumble = number;
  },
  // Only a page that lost the game before its eyes can say that its seat is kept.
  (trouble) => update({ trouble, seat: trouble === "searching" ? state.seat : null }),
);

const motion = new Motion(
  (sample) => link.send(sample),
  play,
  (failure) => {
    play(null);
    update({ sheet: failure === "untapped" ? "offer" : null });
    if (failure !== "untapped") tell(failure);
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
  location.assign(`https://${location.hostname}:${setup.securePort}/${codeInAddress()}#${secret}`);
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
    nameInField = state.seat?.name ?? "";
    update({ sheet: "name" });
    return nameInField;
  },
  async (name) => {
    const sent = await link.introduce(name);
    if (sent) setTimeout(() => update({ sheet: null }), isSecureContext ? OUTCOME_MS : 0);
    return sent;
  },
);
listenForCode(() => {
  update({ trouble: "joining" });
  link.start(rateHz);
});
listenForAnswers(async (choice) => {
  update({ notice: null });
  if (!(await link.answer(choice))) tell("notSent");
});
remember("notice", "");
blockGestures();
prepareSignals();
show(state);
// After a reload, a swinging phone goes back to its seat as what it was.
if (recall("swinging") && isSecureContext && !handedOver) motion.start();
else play(null);
