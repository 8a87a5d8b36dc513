// Random numbers that are the same in every run.

let state = Number(process.env.GATO_SEED ?? 2026);

/** From `least` up to, and without, `beyond`. */
export function randomInt(least, beyond) {
  state = (state * 48_271) % 2_147_483_647;
  return least + (state % (beyond - least));
}
