// Where a page's controls are, measured in any browser.

import assert from "node:assert/strict";

/** Runs in the page: the box of each visible control, by what it does. */
export function measureControls() {
  scrollTo(0, 0); // On a wide screen the board follows the scrolling, which is no move.
  const boxes = { pageWidth: document.documentElement.scrollWidth - document.documentElement.clientWidth };
  const controls = [...document.querySelectorAll("button, input, summary, a")];
  for (const [index, control] of controls.entries()) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const isFolded = !control.matches("summary") && control.closest("details:not([open])");
    if (width > 0 && !isFolded) {
      const cell = control.matches(".cell") && `cell ${index - controls.findIndex((one) => one.matches(".cell"))}`;
      const name = cell || control.id || `${control.closest("[id]").id} ${control.tagName} ${control.matches("button") ? control.value : ""}`;
      boxes[name] = [x, y, width, height].map(Math.round);
    }
  }
  return boxes;
}

/** Fails if a control is anywhere else than when it was first seen, or the page scrolls sideways. */
export class Places {
  #first = {};

  check(state, { pageWidth, ...boxes }) {
    assert.ok(pageWidth <= 0, `${state}: the page scrolls sideways`);
    assert.ok(boxes["cell 0"] && boxes["to-play"], `${state}: nothing was measured`);
    for (const [name, box] of Object.entries(boxes)) {
      assert.deepEqual(box, (this.#first[name] ??= box), `${state}: ${name} has moved`);
    }
  }
}
