// The game's own drawings of the animals, put together as ui/art/pictures.py does.

/** @type {Map<string, Promise<string>>} */
const portraits = new Map();
/** @type {Map<string, string>} */
const drawings = new Map();

/**
 * @param {string} animal
 * @param {string} mood
 * @returns {Promise<string>} The address of a picture.
 */
export function portrait(animal, mood) {
  const key = `${animal} ${mood}`;
  const picture = portraits.get(key) ?? compose(animal, mood);
  portraits.set(key, picture);
  picture.catch(() => portraits.delete(key));
  return picture;
}

/** @param {string} animal @param {string} mood */
async function compose(animal, mood) {
  const [own, shared] = await Promise.all([drawing(animal), drawing("parts")]);
  // Of two parts with one id the first counts, so an animal's own replace the shared ones.
  own.documentElement.append(...shared.querySelectorAll("defs"));
  for (const use of own.querySelectorAll("use")) {
    const variant = `${use.getAttribute("href")}-${mood}`;
    if (own.querySelector(variant)) use.setAttribute("href", variant);
  }
  const text = new XMLSerializer().serializeToString(own);
  return URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
}

/** @param {string} name */
async function drawing(name) {
  let text = drawings.get(name);
  if (!text) {
    const response = await fetch(`/assets/animals/${name}.svg`);
    if (!response.ok) throw new Error(`There is no drawing of ${name}.`);
    text = await response.text();
    drawings.set(name, text);
  }
  return new DOMParser().parseFromString(text, "image/svg+xml");
}
