// The open hands; and one hand, open or finished, with what voiding it would do. No card is shown.

import { searchBox } from "../audit/search-box.js";
import { previewOf, refusalText, voidEffects, voidHand } from "../audit/void-offer.js";
import { voidPanel } from "../audit/void.js";
import { api, failedWith } from "../core/api.js";
import { dateTime, phrase } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { InputError } from "../core/input.js";
import { navigate } from "../core/router.js";
import { button, link } from "../ui/buttons.js";
import { copyableId } from "../ui/copy.js";
import { div, h, p, panel } from "../ui/elements.js";
import {
  consolePage,
  detailPage,
  forOperator,
  linkRow,
  namesIn,
  rowList,
  section,
} from "./page.js";
import { refreshing, refreshingPages } from "./refreshing.js";

export const handsScreen = forOperator(async (staff) => {
  const gameName = await loadGameNamer(staff.signal);
  /** @param {Schemas["HandSummary"]} hand */
  const row = ({ id, game, players, opened_at }) =>
    linkRow(
      `/operator/hands/${id}`,
      namesIn(players),
      `${gameName(game)} · ${dateTime(opened_at)}`,
    );
  const hands = await refreshingPages(
    staff,
    (sending, cursor) => api("get", "/v1/operator/hands", { ...sending, query: { cursor } }),
    (items) => rowList("Open hands", items, row, "No hand is open."),
  );

  /** @param {string} id */
  async function open(id) {
    if (!id) throw new InputError("Paste a hand's id first.", "q");
    try {
      navigate(`/operator/hands/${(await previewOf(id, staff)).hand.id}`);
    } catch (error) {
      if (!failedWith(error, "not_found")) throw error;
      throw new InputError("No hand has that id. A player can copy it from their history.", "q");
    }
  }

  const box = searchBox("The id of a hand, open or finished", "Find", open);
  return consolePage("Hands", div("panel", box), section("Open hands", hands));
});

export const handScreen = forOperator(async (staff, id) => {
  const gameName = await loadGameNamer(staff.signal);

  /** @param {CallOptions} sending */
  async function load(sending) {
    const preview = await previewOf(id, sending);
    return {
      preview,
      record: preview.hand.status === "voided" ? await recordOf(id, sending) : null,
    };
  }

  return refreshing(staff, load, ({ preview, record }, refresh) => {
    const { hand, refusal } = preview;
    return detailPage(
      "/operator/hands",
      div(
        "",
        h("h1", {}, `${gameName(hand.game)} hand`),
        p("hint", `${phrase(hand.status)} · dealt ${dateTime(hand.opened_at)}`),
      ),
      record?.void_story && voidPanel(record, record.void_story),
      hand.status !== "voided" && panel("If it is voided", voidEffects(preview)),
      refusal && !record && p("verdict partial", refusalText(refusal)),
      // A press that began on an open hand must not reverse the settled one.
      h(
        "div",
        { class: "actions", "data-means": hand.status },
        !refusal && button("Void this hand", () => voidHand(staff, preview, refresh), "danger"),
        hand.room_id && link("Its room", `/operator/rooms/${hand.room_id}`),
        hand.status !== "open" && link("Audit it", `/audit/hands/${id}`),
      ),
      copyableId("Hand id", id),
    );
  });
});

/**
 * Null if the log does not have it yet, so that the rest of the screen still shows.
 * @param {string} id
 * @param {CallOptions} sending
 */
const recordOf = (id, sending) =>
  api("get", "/v1/audit/hands/{id}", { ...sending, path: { id } }).catch((error) => {
    if (failedWith(error, "not_found")) return null;
    throw error;
  });
