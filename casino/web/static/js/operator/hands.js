// The open hands; and one hand, open or finished, with what voiding it would do. No card is shown.

import { searchBox } from "../audit/search-box.js";
import { movementsTable, voidEffectText, voidPanel } from "../audit/void.js";
import { api, failedWith } from "../core/api.js";
import { dateTime, phrase } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { InputError } from "../core/input.js";
import { navigate } from "../core/router.js";
import { button, link } from "../ui/buttons.js";
import { copyableId } from "../ui/copy.js";
import { div, h, named, p, panel } from "../ui/elements.js";
import { notify } from "../ui/toasts.js";
import {
  consolePage,
  detailPage,
  forOperator,
  linkRow,
  namesIn,
  peopleIn,
  playerLink,
  rowList,
  section,
} from "./page.js";
import { askReason } from "./reason-dialog.js";
import { refreshing, refreshingPages } from "./refreshing.js";

/** @typedef {Schemas["VoidPreview"]} Preview */

/** @type {Record<string, string>} */
const REFUSALS = {
  already_voided: "It has been voided, and a hand can be voided only once.",
  match_in_progress:
    "It can be voided once its match or tournament has ended. Closing its room ends that.",
};

/**
 * @param {string} id
 * @param {CallOptions} sending
 */
const previewOf = (id, sending) =>
  api("get", "/v1/operator/hands/{id}/void", { ...sending, path: { id } });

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
      hand.status !== "voided" && panel("If it is voided", effects(preview)),
      refusal && !record && p("verdict partial", REFUSALS[refusal] ?? `${phrase(refusal)}.`),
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

/** @param {Preview} preview */
function effects({ hand, people, house, ends_match }) {
  const rows = people.map(({ player, name, change, returned, owed, written_off }) => ({
    who: player ? playerLink(player) : named(name),
    moved: change + returned,
    owed,
    written_off,
  }));
  const effect = {
    settled: hand.status === "settled",
    inMatch: hand.match_id !== null,
    endsMatch: ends_match,
    forChips: hand.for_chips,
    owed: people.reduce((sum, each) => sum + each.owed, 0),
    writtenOff: people.reduce((sum, each) => sum + each.written_off, 0),
  };
  return [
    movementsTable("What a void would move", rows, house),
    p("hint", voidEffectText(effect, true)),
  ];
}

/**
 * @param {Staff} staff
 * @param {Preview} preview
 * @param {() => void} changed
 */
function voidHand(staff, { hand }, changed) {
  const only_if_open = hand.status === "open";
  askReason(staff, {
    title: "Void this hand",
    about: p(
      "",
      `This ${only_if_open ? "ends" : "reverses"} the hand of `,
      namesIn(hand.players),
      ". It cannot be undone.",
    ),
    seenBy: "Everyone who was dealt in will read it in a notice. It stays in the log for good.",
    names: peopleIn(hand.players).map(({ name }) => name),
    verb: "Void it",
    final: true,
    send: ({ reason }, sending) =>
      api("post", "/v1/operator/hands/{id}/void", {
        ...sending,
        path: { id: hand.id },
        body: { reason, only_if_open },
      }).catch((error) => {
        if (failedWith(error, "hand_finished")) return null;
        throw error;
      }),
    done(voided) {
      if (voided) notify("The hand is voided.");
      else
        notify("Not voided: the hand settled meanwhile. See what a void would do now.", "trouble");
      changed();
    },
  });
}
