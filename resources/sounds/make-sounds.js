// Writes the four sounds beside this file: node resources/sounds/make-sounds.js
// The window plays them as they are, so they stay mono, 16 bits, at this rate.

import { writeFileSync } from "node:fs";

const rate = 22_050;

/**
 * A struck note, which starts without a click and dies away.
 * @typedef {{at: number, hertz: number, fade: number, level: number}} Note
 */

/** @type {Record<string, Note[]>} */
const sounds = {
  mark: [
    { at: 0, hertz: 520, fade: 0.018, level: 0.22 },
    { at: 0, hertz: 1_310, fade: 0.008, level: 0.08 },
  ],
  disc: [
    { at: 0, hertz: 240, fade: 0.025, level: 0.3 },
    { at: 0, hertz: 870, fade: 0.01, level: 0.1 },
    { at: 0.09, hertz: 260, fade: 0.018, level: 0.12 },
  ],
  turn: [
    { at: 0, hertz: 587, fade: 0.07, level: 0.14 },
    { at: 0.12, hertz: 784, fade: 0.09, level: 0.14 },
  ],
  win: [523, 659, 784, 1_047].map((hertz, index) => ({ at: 0.09 * index, hertz, fade: index < 3 ? 0.08 : 0.14, level: 0.13 })),
};

/**
 * @param {Note} note
 * @param {number} time In seconds.
 */
function sampleOf({ at, hertz, fade, level }, time) {
  const since = Math.max(0, time - at);
  const attack = Math.min(1, since / 0.003);
  return level * attack * Math.exp(-since / fade) * Math.sin(2 * Math.PI * hertz * since);
}

/** @param {Note[]} notes */
function waveOf(notes) {
  const samples = Math.ceil(rate * Math.max(...notes.map(({ at, fade }) => at + 6 * fade)));
  const wave = Buffer.alloc(44 + 2 * samples);
  wave.write("RIFF....WAVEfmt ....................data");
  wave.writeUInt32LE(wave.length - 8, 4);
  wave.writeUInt32LE(16, 16); // The size of the format, which follows.
  wave.writeUInt16LE(1, 20); // Plain samples
  wave.writeUInt16LE(1, 22); // Channels
  wave.writeUInt32LE(rate, 24);
  wave.writeUInt32LE(2 * rate, 28); // Bytes a second
  wave.writeUInt16LE(2, 32); // Bytes a sample
  wave.writeUInt16LE(16, 34); // Bits a sample
  wave.writeUInt32LE(2 * samples, 40);
  for (let index = 0; index < samples; ++index) {
    const sample = notes.reduce((sum, note) => sum + sampleOf(note, index / rate), 0);
    wave.writeInt16LE(Math.round(sample * 32_767), 44 + 2 * index);
  }
  return wave;
}

for (const [name, notes] of Object.entries(sounds)) {
  writeFileSync(new URL(`${name}.wav`, import.meta.url), waveOf(notes));
}
