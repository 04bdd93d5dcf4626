// Downloading the player's data, and erasing their account.

import { loadMyClubs } from "../clubs/club.js";
import { api, casino, failedWith, isRetryable, saveFile } from "../core/api.js";
import { coins } from "../core/format.js";
import { navigate } from "../core/router.js";
import { loadWallet } from "../core/wallet.js";
import { button, submitButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { div, h, named, p, panel, span } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";
import { notify } from "../ui/toasts.js";
import { erasurePending, forgetErased } from "./me.js";
import { NO_AUTOCORRECT, withPassword } from "./password.js";

/** @import { Credentials } from "./password.js" */

/** @typedef {NonNullable<RequestOf<Paths["/v1/me/export"]["get"]>["query"]>["format"]} Format */

/** @type {[Format, name: string, about: string][]} */
const FILES = [
  [
    "ndjson",
    "All your data",
    "Your account, blocks, clubs, statement, hands and matches, as NDJSON.",
  ],
  ["csv", "Your statement", "Every coin in and out, as CSV for a spreadsheet."],
  [
    "phhs",
    "Your poker hands",
    "Your settled hands in rooms, as you saw them, as PHH for poker software.",
  ],
];

/** @param {{me: Me}} props */
export function DataTab({ me }) {
  const files = FILES.map(([format, name, about]) =>
    div(
      "file",
      span("", h("b", {}, name), span("hint", about)),
      button("Download", () => save(format), "small", {
        "aria-label": `Download ${name.toLowerCase()}`,
      }),
    ),
  );
  return [
    panel("Downloads", files),
    panel(
      "Erase your account",
      p(
        "",
        "Your name, password and coins go for good. Other players' past hands will show ",
        "“Former player” in your seat. Download what you want to keep first.",
      ),
      p(
        "",
        "You also leave your clubs. One that you own passes to its longest-standing organiser or ",
        "member, or closes if it has nobody else.",
      ),
      div(
        "row",
        button("Erase my account", () => erase(me), "danger"),
      ),
    ),
  ];
}

/** @param {Format} format */
async function save(format) {
  const query = { format, excel: format === "csv" || undefined };
  if (!saveFile(await casino.download("/v1/me/export", { query }))) {
    notify("Nothing was saved: you have no such hands yet.");
  }
}

/** @param {Me} me */
async function erase(me) {
  const [{ balance, committed }, clubs] = await Promise.all([loadWallet(), loadMyClubs()]);
  if (committed) {
    const sum = coins(committed);
    return notify(`You have ${sum} on the tables. Finish or cash out there first.`, "trouble");
  }
  if (!(await confirmErasure(me, balance, clubs))) return;

  /** @param {Credentials} body */
  async function send(body) {
    erasurePending(me.id).set(true);
    try {
      await api("post", "/v1/me/erasure", { body });
    } catch (error) {
      if (!isRetryable(error) && !failedWith(error, "unauthenticated"))
        erasurePending(me.id).set(false);
      throw error;
    }
  }

  try {
    if (!(await withPassword("Erase for good", me.protected, send))) return;
  } catch (error) {
    if (failedWith(error, "unauthenticated")) return; // The sign-in screen reports it.
    throw error;
  }
  forgetErased(me.id);
  navigate("/");
  notify("Your account is erased, and this browser has forgotten you.");
}

/**
 * @param {Me} me
 * @param {number} balance
 * @param {Schemas["Club"][]} clubs
 */
function confirmErasure(me, balance, clubs) {
  const owned = clubs.filter(({ role }) => role === "owner");
  const word = h(Field, {
    ...NO_AUTOCORRECT,
    name: "word",
    label: "Type “erase” to go on",
    autocomplete: "off",
    check: (text) => text.trim().toLowerCase() !== "erase" && "Type “erase” to go on, or cancel.",
  });
  return openDialog("Erase your account?", (/** @type {(agreed: boolean) => void} */ close) => [
    p(
      "",
      "Nobody can undo this. ",
      h("b", {}, named(me.name)),
      ` will be gone, with a balance of ${coins(balance)} and the history.`,
    ),
    owned.map(({ name, members }) =>
      p(
        "",
        "Your club ",
        h("b", {}, named(name)),
        members > 1 ? " will pass to someone else in it." : " will close.",
      ),
    ),
    h(
      Form,
      { submit: () => close(true) },
      word,
      div(
        "row end",
        button("Cancel", () => close(false)),
        submitButton("Erase", "danger"),
      ),
    ),
  ]).closed;
}
