// What the page keeps across a reload. A browser may forbid storage, and the page plays on without.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The phone will then count as a new one after a reload.
  }
}

/**
 * The secret that makes this phone itself. The secure page has storage of its own, so the plain
 * page hands the secret over in the fragment, which a browser never sends.
 */
export function ownSecret() {
  const handedOver = /^#([0-9a-f]{32})$/.exec(location.hash)?.[1];
  history.replaceState(null, "", location.href.split("#")[0]);
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const secret = handedOver ?? recall("secret") ?? fresh;
  remember("secret", secret);
  return { secret, handedOver: Boolean(handedOver) };
}
