// Where a club's link leads. Every way out replaces the address, so the invite leaves the history.

import { api, failedWith } from "../core/api.js";
import { plural } from "../core/format.js";
import { navigate, screenSignal } from "../core/router.js";
import { messageScreen } from "../screens/message.js";
import { button } from "../ui/buttons.js";
import { h, named } from "../ui/elements.js";
import { errorText } from "../ui/error-text.js";
import { useState } from "../ui/hooks.js";
import { clubPath, loadMyClubs } from "./club.js";

const INVITE = "/v1/club-invites/{code}";
/** @type {[title: string, text: string]} */
const FULL = ["This club is full", "Open this link again once someone has left it."];

/** The invite that the player has just accepted, by giving their name under the club's. */
let acceptedCode = "";

/**
 * What the name box says to a visitor who is not signed in. Nothing, if the link is dead.
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function welcomeTo(code, signal) {
  const club = await lookUp(code, signal);
  if (!club) return undefined;
  if (club.full) return { title: FULL[0], lead: `${FULL[1]} If you are a member, sign in.` };
  return {
    title: ["Join ", named(club.name)],
    lead: `A club of ${plural(club.members, "member")}. Say who you are, and you are in.`,
    onEnter: () => (acceptedCode = code),
  };
}

/** @type {View} */
export async function clubInviteScreen(signal, code) {
  const isAccepted = acceptedCode === code;
  acceptedCode = "";
  const club = await lookUp(code, signal);
  if (!club) return deadLink();
  const mine = (await loadMyClubs(signal)).find(({ invite_code }) => invite_code === code);
  if (mine) return enter(mine.id);
  if (club.full) return refusal(...FULL);
  return isAccepted ? join(code, signal) : h(Invitation, { club, code });
}

/**
 * @param {string} code
 * @param {AbortSignal} signal
 */
async function lookUp(code, signal) {
  try {
    return await api("get", INVITE, { path: { code }, signal });
  } catch (error) {
    if (!failedWith(error, "not_found")) throw error;
  }
}

/** @param {{club: Schemas["ClubInvite"], code: string}} props */
function Invitation({ club, code }) {
  const [outcome, setOutcome] = useState(/** @type {VNode | null} */ (null));
  const accept = async () => setOutcome(await join(code, screenSignal()));
  return (
    outcome ??
    messageScreen(
      ["Join ", named(club.name), "?"],
      `It has ${plural(club.members, "member")}. They will see your name, and how you do at the club's tables.`,
      button("Join the club", accept, "primary"),
      toLobby("No thanks"),
    )
  );
}

/**
 * Gives the screen that says how it went.
 * @param {string} code
 * @param {AbortSignal} signal
 */
async function join(code, signal) {
  try {
    return enter((await api("post", INVITE, { path: { code }, signal })).id);
  } catch (error) {
    if (failedWith(error, "not_found")) return deadLink();
    if (failedWith(error, "club_full")) return refusal(...FULL);
    if (failedWith(error, "too_many_clubs")) {
      return refusal("You are in too many clubs", errorText(error));
    }
    throw error;
  }
}

/** @param {string} id */
function enter(id) {
  navigate(clubPath(id), { replace: true });
  return messageScreen("You are in", "Opening the club…");
}

const deadLink = () =>
  refusal(
    "This link no longer works",
    "It was replaced, or its club has closed. Ask someone in the club for the new link.",
  );

/** @type {(title: string, text: string) => VNode} */
const refusal = (title, text) => messageScreen(title, text, toLobby("Go to the lobby", "primary"));

/** @type {(label: string, look?: string) => VNode} */
const toLobby = (label, look) =>
  button(label, () => navigate("/", { replace: true }), look, { key: label });
