// Shows the whole of the link to continue with, and copies it.

import { followGamesElsewhere } from "./elsewhere.js";
import { listenToInvitation, refreshInvitation } from "./invitation.js";

document.documentElement.classList.add("live");
listenToInvitation();
refreshInvitation();
followGamesElsewhere();
