// The table's sounds, synthesised, so that there is nothing to download.

import { settings } from "../core/settings.js";

/**
 * Each note is [hertz, start, length], in seconds.
 * @satisfies {Record<string, {wave: OscillatorType, notes: number[][]}>}
 */
// prettier-ignore
const SOUNDS = {
  card: { wave: "triangle", notes: [[520, 0, 0.04], [340, 0.02, 0.05]] },
  chips: { wave: "sine", notes: [[2500, 0, 0.04], [3100, 0.05, 0.04], [2750, 0.09, 0.06]] },
  knock: { wave: "triangle", notes: [[170, 0, 0.08], [150, 0.12, 0.08]] },
  turn: { wave: "sine", notes: [[660, 0, 0.18], [880, 0.14, 0.35]] },
  win: { wave: "triangle", notes: [[523, 0, 0.2], [659, 0.1, 0.2], [784, 0.2, 0.2], [1047, 0.3, 0.5]] },
  lose: { wave: "sine", notes: [[330, 0, 0.2], [262, 0.16, 0.35]] },
};

/** @type {AudioContext | undefined} */
let audio;
let starting = false;

/** Safari lets sound start only within a tap, and stops it again after a call or a lock. */
export function startSound() {
  if (!settings().sound || audio?.state === "running") return;
  audio ??= new AudioContext();
  starting = true;
  audio
    .resume()
    .catch(() => null)
    .then(() => (starting = false));
}

for (const type of ["click", "touchend", "keydown"]) addEventListener(type, startSound, true);

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // While it is stopped, a browser would queue the notes and play them all at once later.
  if (!settings().sound || !audio || !(starting || audio.state === "running")) return;
  const { wave, notes } = SOUNDS[name];
  for (const [frequency, start, length] of notes) {
    const at = audio.currentTime + start;
    const note = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}
