// Voiding a hand, from the console or from a dispute: what it would do, and asking for a reason.

import { api, failedWith } from "../core/api.js";
import { phrase } from "../core/format.js";
import { InputError } from "../core/input.js";
import { namesIn, peopleIn, playerLink } from "../operator/page.js";
import { askReason } from "../operator/reason-dialog.js";
import { named, p } from "../ui/elements.js";
import { notify } from "../ui/toasts.js";
import { movementsTable, voidEffectText } from "./void.js";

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
export const previewOf = (id, sending) =>
  api("get", "/v1/operator/hands/{id}/void", { ...sending, path: { id } });

/** @param {string} refusal */
export const refusalText = (refusal) => REFUSALS[refusal] ?? `${phrase(refusal)}.`;

/**
 * For a screen that does not show what a void would do: its dialog does.
 * @param {Staff} staff
 * @param {string} id
 * @param {() => void} changed
 */
export async function offerVoid(staff, id, changed) {
  const preview = await previewOf(id, staff);
  if (preview.refusal) throw new InputError(refusalText(preview.refusal));
  voidHand(staff, preview, changed, voidEffects(preview));
}

/** @param {Preview} preview */
export function voidEffects({ hand, people, house, ends_match }) {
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
 * @param {Content} [more] To show before the reason.
 */
export function voidHand(staff, { hand }, changed, more) {
  const only_if_open = hand.status === "open";
  askReason(staff, {
    title: "Void this hand",
    about: [
      p(
        "",
        `This ${only_if_open ? "ends" : "reverses"} the hand of `,
        namesIn(hand.players),
        ". It cannot be undone.",
      ),
      more,
    ],
    seenBy:
      "Everyone who was dealt in will read it in a notice. It stays in the log for good. Hidden cards are masked.",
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
