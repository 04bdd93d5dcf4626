// For someone who has come to a closed casino without a link that works (G4).

import { api, failedWith } from "../core/api.js";
import { InputError } from "../core/input.js";
import { navigate } from "../core/router.js";
import { submitButton } from "../ui/buttons.js";
import { h } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";

const NOT_AN_INVITE =
  "That is not an invite's link or code. Ask your friend to use Copy link, and paste all of it.";
const DEAD = "That invite does not work any more. Ask for a new one.";

/** It leads to where the invite's own link would. */
export function PasteInvite() {
  const box = h(Field, {
    name: "invite",
    label: "Invite link or code",
    required: true,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    parse: codeIn,
  });
  return h(Form, { submit: follow }, box, submitButton("Use this invite"));
}

/** @param {string} pasted In any case: alone, in a link or a message, or broken up. */
function codeIn(pasted) {
  const text = pasted.normalize("NFKC").toLowerCase();
  const pattern = /(?:^|[^0-9a-z])([0-9a-f]{24})(?![0-9a-z])/;
  const found = pattern.exec(text) ?? pattern.exec(text.replace(/[^\w/]/g, ""));
  if (!found) throw new InputError(NOT_AN_INVITE);
  return found[1];
}

/** @param {Json} values */
async function follow({ invite: code }) {
  const asked = api("get", "/v1/sign-up-invites/{code}", { path: { code } });
  const { kind, game } = await asked.catch((error) => {
    throw failedWith(error, "not_found") ? new InputError(DEAD, "invite") : error;
  });
  /** @type {Record<string, string>} */
  const screens = {
    room: `join/${game}`,
    club: "club-invite",
    tournament: `tournament-invite/${game}`,
  };
  navigate(`/${screens[kind] ?? "invite"}/${code}`);
}
