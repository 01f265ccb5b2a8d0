// Shows the page's state. It decides nothing.

import { portrait } from "./animals.js";
import { element, elements, write } from "./dom.js";

/**
 * @typedef {object} State
 * @property {import("./link.js").Seat | null} seat
 * @property {import("./link.js").Trouble | null} trouble
 * @property {"warning" | "offer" | "safety" | "name" | null} sheet
 * @property {import("./motion.js").Failure | null} failure Why motion is off, while that is news.
 * @property {boolean} swinging
 * @property {boolean} canSwing
 * @property {boolean} poor
 */

const TOTEM = "/assets/jungle/totem.svg";
const SETTLING_MS = 700;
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

/** @param {State["seat"]} seat */
export function isInGame(seat) {
  return seat?.cards != null && !seat.paused;
}

/** @param {State} state */
export function show(state) {
  const { seat, trouble } = state;
  const inGame = isInGame(seat);
  if (!inGame && document.body.dataset.layout === "game") {
    // A thumb that is still hammering Grab must not hit the buttons that come up under it.
    mark("settling", "yes");
    setTimeout(() => mark("settling", null), SETTLING_MS);
  }
  mark("layout", inGame ? "game" : seat?.animal ? "menus" : "unseated");
  mark("animal", seat?.animal);
  const wantsFlip = seat?.turn || seat?.choosing || (seat?.tugging && !seat.swings);
  mark("turn", inGame && !seat?.result && wantsFlip && "yes");
  mark("result", inGame && seat?.result);
  mark("swings", (inGame ? seat?.swings : state.swinging) && "yes");

  const note = state.failure ?? (state.poor ? "poor" : null);
  write(element("name"), seat?.name || texts[seat?.animal ?? "welcome"]);
  write(element("rename"), seat?.name ? texts.changeName : texts.addName);
  write(element("cards-left"), seat?.cards === 1 ? texts.cardLeft : texts.cardsLeft);
  write(element("count"), String(seat?.cards ?? ""));
  write(element("status"), statusOf(seat));
  write(element("note"), note ? texts[note] : "");
  write(element("switch"), state.swinging ? texts.tap : texts.swing);
  draw(element("animal"), seat?.animal, moodOf(seat));
  reveal("controller", Boolean(seat));
  reveal("cards", seat?.cards != null);
  reveal("rename", Boolean(seat?.animal) && seat?.cards === null);
  reveal("note", Boolean(note));
  reveal("switch", state.canSwing);

  const sheet = trouble || inGame ? null : state.sheet;
  element("controller").toggleAttribute("inert", Boolean(sheet || trouble));
  reveal("warning", sheet === "warning");
  reveal("naming", sheet === "name");
  reveal("safety", sheet === "offer" || sheet === "safety");
  reveal("start", sheet === "offer");
  reveal("decline", sheet === "offer");
  reveal("got-it", sheet === "safety");
  reveal("trouble", Boolean(trouble));
  reveal("play-here", trouble === "replaced");
  if (trouble) {
    write(element("trouble-title"), texts[`${trouble}Title`]);
    write(element("trouble-text"), texts[`${trouble}Text`]);
    draw(element("trouble-animal"), seat?.animal, "asleep");
  }
}

/** @param {State["seat"]} seat */
function statusOf(seat) {
  // Only `doctor` gives a seat with no animal.
  if (!seat?.animal) return seat?.number == null ? texts.sitDown : texts.testing;
  if (seat.paused) return texts.paused;
  if (seat.cards === null) return seat.ready ? texts.ready : texts.useMenus;
  if (seat.choosing) return texts.choosing;
  if (seat.tugging) return seat.swings ? texts.tugBySwing : texts.tugByTap;
  if (seat.result) return texts[seat.result];
  if (seat.turn) return texts.yourTurn;
  if (!seat.whose_turn) return texts.watch;
  const name = texts[seat.whose_turn];
  return texts.turnOf.replace("{animal}", name[0].toUpperCase() + name.slice(1));
}

/** @param {State["seat"]} seat */
function moodOf(seat) {
  if (seat?.result) return MOODS[seat.result];
  return seat?.ready && seat.cards === null ? "waving" : "waiting";
}

/** @param {HTMLElement} image @param {string | null | undefined} animal @param {string} mood */
async function draw(image, animal, mood) {
  const wanted = `${animal} ${mood}`;
  if (image.dataset.shows === wanted) return;
  image.dataset.shows = wanted;
  const source = animal ? await portrait(animal, mood).catch(() => TOTEM) : TOTEM;
  if (image.dataset.shows === wanted) image.setAttribute("src", source);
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
