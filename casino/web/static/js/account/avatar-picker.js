// Choosing the picture that stands for the player at a table.

import { api } from "../core/api.js";
import { phrase } from "../core/format.js";
import { screenSignal } from "../core/router.js";
import { useProfile } from "../core/standing.js";
import { Avatar, AVATARS } from "../ui/avatar.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { div, h, p } from "../ui/elements.js";
import { loadMe } from "./me.js";

/** Choices go one after another, so that the last one pressed is the one that stays. */
let saving = Promise.resolve();

/** @param {(typeof AVATARS)[number]} avatar */
function choose(avatar) {
  async function save() {
    await api("patch", "/v1/me", { body: { avatar } });
    await loadMe();
  }
  return (saving = saving.then(save, save));
}

/** @param {{onChosen?: () => void}} props */
export function AvatarPicker({ onChosen }) {
  const chosen = useProfile()?.avatar;
  const pictures = AVATARS.map((name) =>
    button(h(Avatar, { name }), () => choose(name).then(onChosen), "", {
      key: name,
      "aria-label": phrase(name),
      "aria-pressed": name === chosen,
    }),
  );
  return div(
    "stack close",
    p("hint", "Until you choose one, each table gives you one that nobody else there has."),
    h("div", { class: "avatar-picker", role: "group", "aria-label": "Pictures" }, pictures),
  );
}

export async function openAvatarPicker() {
  const visit = screenSignal();
  await loadMe();
  if (visit.aborted) return;
  openDialog("Your picture", (close) => h(AvatarPicker, { onChosen: () => close() }));
}
