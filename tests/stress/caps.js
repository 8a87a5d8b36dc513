// What a program may spend in these tests. Past its memory or its processor time, it dies.

import { availableParallelism } from "node:os";

const mebibyte = 1 << 20;
// The limit counts each search thread's stack in full, used or not.
const memory = (192 + 8 * availableParallelism()) * mebibyte;

/** Options for starting a program. */
export function capped({ descriptors } = {}) {
  const files = descriptors ? [`--nofile=${descriptors}`] : [];
  return { under: ["prlimit", `--data=${memory}`, "--cpu=120", ...files] };
}
