// Keeps My games up to date. Its forms are posted as they are without a script.

import { followGames } from "./elsewhere.js";
import { patch } from "./patch.js";

followGames(document.body.dataset.address ?? "", (page) => {
  document.title = page.title;
  patch(document.body, page.body);
});
