// Saves the file that proves one hand to an outsider.

import { casino, saveFile } from "../core/api.js";
import { button } from "../ui/buttons.js";
import { div, h } from "../ui/elements.js";
import { useId } from "../ui/hooks.js";

/** @param {{staff: Staff, id: string}} props `id` is a finished hand's. */
export function EvidenceButton({ staff, id }) {
  const note = useId();
  const save = async () =>
    saveFile(await casino.download("/v1/audit/hands/{id}/evidence", { ...staff, path: { id } }));
  return div(
    "stack close",
    div("row", button("Download evidence", save, "small", { "aria-describedby": note })),
    h(
      "p",
      { class: "hint", id: note },
      "The file holds every card, even those never shown, so do not give it to a player. ",
      "An outsider can check it offline with ",
      h("code", {}, "casino verify FILE --key KEY"),
      ".",
    ),
  );
}
