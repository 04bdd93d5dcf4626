// The filter for hands that several players were all dealt into.

import { isolated } from "../core/format.js";
import { tool } from "../ui/buttons.js";
import { div, h, named, p } from "../ui/elements.js";
import { useLoad, useRef } from "../ui/hooks.js";
import { refusalSentence } from "./filters.js";
import { PlayerBox, playerNamed } from "./player-box.js";

/** @param {string | undefined} players As the address and the API have them. */
export const idsIn = (players = "") => [...new Set(players.split(",").filter(Boolean))];

/**
 * An address may have names, which could change or be given twice. Unknown ones are left as they
 * are, for the server to refuse.
 * @param {Staff} staff
 * @param {string | undefined} players
 */
export async function asIds(staff, players) {
  const ids = idsIn(players).map(async (each) => (await playerNamed(staff, each))?.id ?? each);
  return idsIn((await Promise.all(ids)).join(",")).join(",");
}

/**
 * @param {object} props
 * @param {Staff} props.staff
 * @param {string} props.value Ids, with commas between them.
 * @param {(players: string) => void} props.onChange
 * @param {import("./filters.js").Refusals} props.refusals
 */
export function TogetherFilter({ staff, value, onChange, refusals }) {
  const [ids, root] = [idsIn(value), useRef(/** @type {HTMLDivElement | null} */ (null))];
  /** @param {string} id */
  const add = (id) => onChange(idsIn(`${value},${id}`).join(","));
  /** @param {string} id */
  function remove(id) {
    root.current?.focus(); // Its button is about to go.
    onChange(ids.filter((each) => each !== id).join(","));
  }
  const chosen = ids.map((id) => h(Chosen, { key: id, staff, id, remove }));
  const label = ids.length ? "And dealt in with" : "Dealt in together";
  const [refusal] = refusals.players ?? [];
  return h(
    "div",
    { class: "together", role: "group", "aria-label": "Together", tabIndex: -1, ref: root },
    ids.length > 0 && div("chosen-players", chosen),
    refusal && h("p", { class: "field-fault", role: "alert" }, refusalSentence("players", refusal)),
    h(PlayerBox, { staff, label, value: "", onChange: add, refusals: {} }),
    ids.length === 1 && p("hint", "Add another player to see the hands that they shared."),
  );
}

/** @param {{staff: Staff, id: string, remove: (id: string) => void}} props */
function Chosen({ staff, id, remove }) {
  const { value: player } = useLoad((signal) => playerNamed({ ...staff, signal }, id), [id]);
  const name = player?.name ?? id;
  return div(
    "chosen-player",
    named(name),
    tool("close", `Remove ${isolated(name)}`, () => remove(id)),
  );
}
