// The game's own drawings. The animals are put together as ui/art/pictures.py does.

const RETRY_MS = 2000;

/** @type {Map<string, Promise<string>>} */
const kept = new Map(); // the text of each file, and the address of each picture

/**
 * Without an animal, it draws the totem.
 * @param {HTMLElement} image @param {string | null | undefined} animal @param {string} mood
 */
export function drawAnimal(image, animal, mood) {
  if (animal) draw(image, `${animal} ${mood}`, () => compose(animal, mood));
  else draw(image, "totem", () => file("jungle/totem"));
}

/** @param {HTMLElement} image @param {string} level */
export function drawLevel(image, level) {
  draw(image, level, () => file(`levels/${level}`));
}

/**
 * A picture that fails to load is blank, and is asked for again.
 * @param {HTMLElement} image @param {string} key @param {() => Promise<string>} make
 */
async function draw(image, key, make) {
  if (image.dataset.shows === key) return;
  image.dataset.shows = key;
  const address = async () =>
    URL.createObjectURL(new Blob([await make()], { type: "image/svg+xml" }));
  do {
    const source = await once(key, address).catch(() => null);
    if (image.dataset.shows !== key) return;
    if (source) return image.setAttribute("src", source);
    image.removeAttribute("src");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  } while (image.isConnected);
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
  return new XMLSerializer().serializeToString(own);
}

/** @param {string} name */
async function drawing(name) {
  return new DOMParser().parseFromString(await file(`animals/${name}`), "image/svg+xml");
}

/** @param {string} path */
function file(path) {
  return once(path, async () => {
    const response = await fetch(`/assets/${path}.svg`);
    if (!response.ok) throw new Error(`There is no ${path}.`);
    return response.text();
  });
}

/** What succeeds is kept. @param {string} key @param {() => Promise<string>} make */
function once(key, make) {
  const made = kept.get(key) ?? make();
  kept.set(key, made);
  made.catch(() => kept.delete(key));
  return made;
}
