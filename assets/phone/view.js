// Shows the page's state. It decides nothing.

import { element, elements, write } from "./dom.js";
import { drawAnimal } from "./pictures.js";
import { showQuestion } from "./question.js";

/**
 * @typedef {object} State
 * @property {import("./link.js").Seat | null} seat
 * @property {import("./link.js").Trouble | null} trouble
 * @property {"warning" | "offer" | "safety" | "name" | null} sheet
 * @property {"refused" | "absent" | "slow" | "notSent" | null} failure While that is news.
 * @property {string | null} notice One that the game gave just before the page loaded anew.
 * @property {boolean} swinging
 * @property {boolean} canSwing
 * @property {boolean} poor
 */

const SETTLING_MS = 700;
const SHORT_LINE = 26; // letters
const MOODS = { won: "winning", lost: "fouled", fouled: "fouled" };

/** @type {Record<string, string>} */
let texts = {};

/** @param {Record<string, Record<string, string>>} languages */
export function chooseLanguage(languages) {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const language = spoken.find((code) => Object.hasOwn(languages, code)) ?? "en";
  texts = languages[language];
  document.documentElement.lang = language;
  for (const each of elements("[data-text]")) write(each, texts[each.dataset.text ?? ""]);
  for (const each of elements("[data-label]")) {
    each.setAttribute("aria-label", texts[each.dataset.label ?? ""]);
  }
}

/** `doctor` shows a game's buttons too, but gives no animal. @param {State["seat"]} seat */
function isInAGame(seat) {
  return seat?.buttons === "game" && Boolean(seat.animal);
}

/** @param {State["seat"]} seat */
export function mayTakeAName(seat) {
  return Boolean(seat?.animal || seat?.place) && seat?.cards === null && seat.buttons !== "game";
}

/** @param {State} state */
export function show(state) {
  // Out of touch, the page cannot know whose the seat is now.
  const seat = state.trouble ? null : state.seat;
  const isPlaying = isInAGame(seat);
  const sheet = state.trouble || isPlaying ? null : state.sheet;
  reveal("loading", false);
  reveal("controller", Boolean(seat));
  element("controller").toggleAttribute("inert", Boolean(sheet));
  showSeat(seat);
  showWords(seat, state);
  showButtons(seat, state.swinging);
  write(element("switch"), state.swinging ? texts.tap : texts.swing);
  reveal("switch", state.canSwing && !isPlaying && !(seat?.place && seat.asking));
  reveal("question", Boolean(seat?.asking));
  showQuestion(seat?.asking ?? null);

  reveal("warning", sheet === "warning");
  reveal("naming", sheet === "name");
  reveal("safety", sheet === "offer" || sheet === "safety");
  reveal("start", sheet === "offer");
  reveal("decline", sheet === "offer");
  reveal("got-it", sheet === "safety");
  showTrouble(state);
}

/** @param {State["seat"]} seat */
function showSeat(seat) {
  mark("animal", seat?.animal);
  mark("turn", seat?.turn && "yes");
  mark("result", seat?.result);
  const name = seat?.name || seat?.nickname || texts[seat?.animal ?? "welcome"];
  write(element("name"), name);
  element("name").style.setProperty("--letters", String(name.length));
  write(element("rename"), seat?.name ? texts.changeName : texts.addName);
  write(element("cards-left"), seat?.cards === 1 ? texts.cardLeft : texts.cardsLeft);
  write(element("count"), String(seat?.cards ?? ""));
  drawAnimal(element("animal"), seat?.animal, moodOf(seat));
  write(element("place"), String(seat?.place ?? ""));
  write(element("badge"), seat?.badge ?? "");
  reveal("animal", !seat?.place);
  reveal("place", Boolean(seat?.place));
  reveal("badge", Boolean(seat?.badge) && !seat?.asking);
  reveal("hat", Boolean(seat?.is_host));
  reveal("cards", seat?.cards != null);
  reveal("rename", mayTakeAName(seat));
}

/** @param {State["seat"]} seat @param {State} state */
function showWords(seat, { failure, notice, poor }) {
  const maySit = seat?.buttons === "flip" && !seat.animal && !seat.asking;
  const line = seat?.line ?? (maySit ? texts.sitDown : "");
  // A weak link comes and goes, and its note would move the answers under a finger.
  const ownNote = failure ?? (poor && !seat?.asking ? "poor" : null);
  const note = seat?.notice ?? notice ?? (ownNote ? texts[ownNote] : "");
  write(element("status"), line);
  write(element("note"), note);
  mark("line", line.length > SHORT_LINE ? "long" : "short");
  reveal("status", !seat?.asking || (line !== "" && line !== seat.asking.text));
  reveal("note", note !== "");
}

/** @param {State["seat"]} seat @param {boolean} swinging */
function showButtons(seat, swinging) {
  const buttons = seat?.buttons ?? "none";
  if (buttons !== "game" && document.body.dataset.layout === "game") {
    // A thumb that is still hammering Grab must not hit the buttons that come up under it.
    mark("settling", "yes");
    setTimeout(() => mark("settling", null), SETTLING_MS);
  }
  const swings = seat?.swings || (seat?.cards === null && !isInAGame(seat) && swinging);
  mark("layout", seat?.asking ? null : buttons);
  mark("asking", seat?.asking && "yes");
  mark("swings", swings && "yes");
  reveal("flip", buttons !== "none" || Boolean(seat?.asking));
  reveal("grab", buttons === "game" && !swings);
  reveal("pause", buttons === "game");
  reveal("back", buttons === "menus");
  reveal("menu", buttons === "menus" || (buttons === "flip" && Boolean(seat?.place && seat.is_host)));
  for (const id of ["up", "down", "left", "right"]) reveal(id, buttons === "menus" && !seat?.asking);
}

/** @param {State} state */
function showTrouble({ trouble, seat }) {
  const needsCode = trouble === "noCode" || trouble === "wrongCode";
  reveal("coding", needsCode);
  reveal("trouble", Boolean(trouble) && !needsCode);
  reveal("play-here", trouble === "replaced");
  if (!trouble) return;
  write(element(needsCode ? "code-title" : "trouble-title"), texts[`${trouble}Title`]);
  if (needsCode) return;
  const isKept = trouble === "searching" && Boolean(seat?.place || (seat?.number != null && seat.animal));
  write(element("trouble-text"), isKept ? texts.keptText : texts[`${trouble}Text`]);
  drawAnimal(element("trouble-animal"), seat?.animal, "asleep");
}

/** @param {State["seat"]} seat */
function moodOf(seat) {
  if (seat?.result) return MOODS[seat.result];
  return seat?.ready && seat.cards === null ? "waving" : "waiting";
}

/** @param {string} name @param {string | false | null | undefined} value */
function mark(name, value) {
  if (!value) delete document.body.dataset[name];
  else if (document.body.dataset[name] !== value) document.body.dataset[name] = value;
}

/** @param {string} id @param {boolean} visible */
function reveal(id, visible) {
  element(id).toggleAttribute("hidden", !visible);
}
