// The question that the game puts to this phone, with a button for each answer.

import { element, write } from "./dom.js";
import { drawAnimal, drawLevel } from "./pictures.js";

const SETTLING_MS = 500;
const MARGIN = 12; // This many pixels at either end of the list hold no answer.

const list = element("answers");
let shown = "";
let marked = "";
let settling = 0;

/** @param {(choice: number) => void} answer */
export function listenForAnswers(answer) {
  list.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    settle();
    answer(Number(button.value));
  });
}

/** @param {import("./link.js").Asking | null} asking */
export function showQuestion(asking) {
  const question = JSON.stringify([asking?.text, asking?.choices]);
  if (question !== shown) {
    [shown, marked] = [question, ""];
    write(element("asked"), asking?.text ?? "");
    list.replaceChildren(...(asking?.choices.map(buttonFor) ?? []));
    list.dataset.count = countOf(list.children.length);
    settle();
  }
  if (!asking) return;
  markChosen(asking.chosen);
  const below = list.scrollHeight - list.clientHeight - list.scrollTop;
  element("question").classList.toggle("more-above", list.scrollTop > MARGIN);
  element("question").classList.toggle("more-below", below > MARGIN);
}

/** @param {number} answers */
function countOf(answers) {
  if (answers <= 2) return "two";
  return answers <= 4 ? "few" : "many";
}

/**
 * The list moves only when the mark or the room does, and is otherwise the reader's to scroll.
 * @param {number} chosen
 */
function markChosen(chosen) {
  const mark = `${chosen} ${list.clientWidth} ${list.clientHeight}`;
  if (mark === marked) return;
  marked = mark;
  for (const button of list.querySelectorAll("button")) {
    const isChosen = Number(button.value) === chosen;
    button.setAttribute("aria-current", String(isChosen));
    if (isChosen) list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
  }
}

/** A thumb that presses twice must not answer a question that its owner has not seen. */
function settle() {
  list.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => list.classList.remove("settling"), SETTLING_MS);
}

/** @param {import("./link.js").Choice} choice */
function buttonFor({ number, label, animal, level }) {
  const button = Object.assign(document.createElement("button"), { value: String(number) });
  if (animal || level) {
    const picture = Object.assign(new Image(), { alt: "" });
    if (animal) drawAnimal(picture, animal, "waiting");
    else if (level) drawLevel(picture, level);
    button.append(picture);
  }
  button.append(Object.assign(document.createElement("span"), { textContent: label, dir: "auto" }));
  return button;
}
