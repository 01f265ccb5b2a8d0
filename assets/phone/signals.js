// What a player feels, hears or glimpses without looking at the phone.

/** @type {AudioContext | undefined} */
let audio;
/** @type {WakeLockSentinel | undefined} */
let wakeLock;

/** Browsers allow sound only after a touch, and a wake lock only on a secure page. */
export function prepareSignals() {
  addEventListener("pointerup", async () => {
    if (!navigator.vibrate) audio ??= new AudioContext();
    audio?.resume();
    if (!wakeLock || wakeLock.released) {
      wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    }
  });
}

/**
 * A phone on silent neither vibrates nor sounds, so every phone flashes. An iPhone cannot vibrate
 * from a page, and thumps instead.
 * @param {number} seconds
 */
export function rumble(seconds) {
  if (seconds) flash();
  if (navigator.vibrate) {
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(1000 * seconds);
  } else if (seconds) {
    thump(Math.min(seconds, 0.4));
  }
}

/** Whoever asks for less motion gets a faint tint that stands still. */
function flash() {
  const opacity = matchMedia("(prefers-reduced-motion: reduce)").matches ? [0.3, 0.3] : [0.6, 0];
  document.body.animate({ opacity }, { duration: 350, pseudoElement: "::after" });
}

/** @param {number} seconds */
function thump(seconds) {
  if (!audio) return;
  const [start, end] = [audio.currentTime, audio.currentTime + seconds + 0.05];
  const tone = new OscillatorNode(audio, { type: "triangle" });
  const volume = new GainNode(audio);
  tone.frequency.setValueAtTime(520, start).exponentialRampToValueAtTime(200, end);
  volume.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.01, end);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}
