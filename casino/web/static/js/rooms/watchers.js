// Who is watching a room, as its members see them.

import { askConfirm, button, link } from "../ui/controls.js";
import { div, h, named, p, span } from "../ui/dom.js";
import { savedInvite } from "./invites.js";
import { isRunning } from "./scene.js";

/** @import { Feed } from "./feed.js" */

/** @param {Feed} feed */
export function watchersList(feed) {
  const { watchers, watching, creator, you } = feed.room;
  if (!watchers) return null;
  /** @param {Schemas["Player"]} player */
  async function remove({ id, name }) {
    const question = [
      named(name),
      " will stop watching. The invite link will stop working, and you will get a new one to share.",
    ];
    if (await askConfirm("Remove this watcher?", question, "Remove")) await feed.remove(id);
    await feed.refresh();
  }
  const rows = watching.map((player) => {
    const label = { "aria-label": `Remove ${player.name}` };
    const removal = creator === you && button("Remove", () => remove(player), "small quiet", label);
    return h("li", {}, span("who", named(player.name)), removal);
  });
  return div(
    "",
    p("hint", `${watchers} watching`),
    rows.length > 0 && h("ul", { class: "roster", "aria-label": "Watchers" }, rows),
  );
}

/** @param {Room} room The way from watching to playing, while there is a seat to take. */
export function takeSeatLink(room) {
  const { match, seats, game, id } = room;
  const isOpen = isRunning(room) ? match?.ledger && !match.ending : room.status === "lobby";
  const code = isOpen && seats.some(({ player }) => !player) && savedInvite(id)?.code;
  return code ? link("Take a seat", `/join/${game}/${code}`, "primary") : null;
}
