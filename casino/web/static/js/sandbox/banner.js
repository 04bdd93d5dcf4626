// Starts the sandbox's banner. The server puts both in the page, in a sandbox only.

import { api } from "../core/api.js";
import { syncClock } from "../ui/clock.js";
import { byId } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { openControls } from "./controls.js";

let opening = false;

byId("sandbox").addEventListener("click", async () => {
  if (opening) return;
  opening = true;
  await openControls().catch(showError);
  opening = false;
});

// Its clock may be far ahead of this device's, and an auditor's Today should be the sandbox's.
api("get", "/v1/sandbox", { failures: 0 }).then(
  ({ now }) => syncClock(now),
  () => null,
);
