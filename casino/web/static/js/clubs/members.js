// A club's members, what its organisers and its owner can do about them, and leaving.

import { api, failedWith } from "../core/api.js";
import { isolated } from "../core/format.js";
import { navigate } from "../core/router.js";
import { randomHex } from "../core/util.js";
import { playerLabel } from "../rooms/standings.js";
import { button } from "../ui/buttons.js";
import { askConfirm, openDialog } from "../ui/dialog.js";
import { div, named, p, span } from "../ui/elements.js";
import { useStore } from "../ui/hooks.js";
import { pagedTable, reloadOnChange } from "../ui/records.js";
import { notify } from "../ui/toasts.js";

/** @import { Club, FollowedClub } from "./club.js" */
/** @typedef {Schemas["ClubMember"]} Member */

const MEMBER = "/v1/clubs/{id}/members/{player_id}";
const PAGE_SIZE = 100;
const ROLES = { owner: "Owner", organiser: "Organiser", member: "Member" };
const YOU_ARE = { owner: "the owner", organiser: "an organiser", member: "a member" };

/**
 * @typedef {object} Change
 * @property {string} label
 * @property {string} title Of the question.
 * @property {string} effect What it will do, after the member's name.
 * @property {string} done What it has done, after their name.
 * @property {Club["role"]} [role] Their new one. Without one they are removed.
 */

/** @satisfies {Record<string, Change>} */
const CHANGES = {
  promote: {
    label: "Make organiser",
    title: "Make them an organiser?",
    effect: "will be able to run every table, remove members and replace the club's link.",
    done: "is now an organiser.",
    role: "organiser",
  },
  demote: {
    label: "Make member",
    title: "Make them a member?",
    effect: "will stay in the club, but will no longer be an organiser.",
    done: "is no longer an organiser.",
    role: "member",
  },
  handOn: {
    label: "Hand the club on",
    title: "Hand the club on?",
    effect: "will own the club, and you will be an organiser. Only they can hand it back.",
    done: "now owns the club.",
    role: "owner",
  },
  remove: {
    label: "Remove",
    title: "Remove this member?",
    effect:
      "will be out of the club, and lose any seat at its tables. The club's link will stop " +
      "working, and you will get a new one to share.",
    done: "is out of the club. Its link is replaced.",
  },
};

/** @type {(mine: Club["role"], theirs: Club["role"]) => Change[]} */
function changesAllowed(mine, theirs) {
  const { promote, demote, handOn, remove } = CHANGES;
  if (mine === "owner" && theirs === "member") return [promote, handOn, remove];
  if (mine === "owner" && theirs === "organiser") return [demote, handOn, remove];
  return mine === "organiser" && theirs === "member" ? [remove] : [];
}

/**
 * @param {FollowedClub} club
 * @param {AbortSignal} signal
 */
export async function loadMembersTab(club, signal) {
  const { id } = club.get();
  let reload = () => {};

  /** @param {string} [cursor] */
  async function loadPage(cursor) {
    const request = { path: { id }, query: { cursor, limit: PAGE_SIZE }, signal };
    const { items, next } = await api("get", "/v1/clubs/{id}/members", request);
    // The id keeps each row, and the focus in it, with its member.
    return { items: items.map((each) => ({ ...each, id: each.player.id })), next };
  }

  /** @param {Member} member */
  function manageButton(member) {
    const changes = changesAllowed(club.get().role, member.role);
    if (!changes.length) return null;
    const label = changes.length > 1 ? "Manage" : changes[0].label;
    return button(label, () => manage(member, changes), "small quiet", {
      "aria-label": `${label} ${member.player.name}`,
    });
  }

  /** @type {(member: Member, changes: Change[]) => Promise<void>} */
  async function manage({ player }, changes) {
    const change = changes.length > 1 ? await chooseChange(player.name, changes) : changes[0];
    if (!change) return;
    const { title, effect, label, role, done } = change;
    if (!(await askConfirm(title, [named(player.name), " ", effect], label))) return;
    // With a key, a try that follows a lost answer is not refused as a second change.
    const request = { path: { id, player_id: player.id }, key: randomHex() };
    try {
      if (role) await api("put", `${MEMBER}/role`, { ...request, body: { role } });
      else await api("delete", MEMBER, request);
      notify(`${isolated(player.name)} ${done}`);
    } catch (error) {
      if (!failedWith(error, "not_found")) throw error;
      notify(`${isolated(player.name)} is no longer in the club.`);
    } finally {
      // After a refusal too, since that means that the list is out of date.
      club.refresh();
      reload();
    }
  }

  const list = await reloadOnChange(
    () =>
      pagedTable(
        "Members",
        loadPage,
        [
          ["Member", describe, "member-cell"],
          ["Action", manageButton, "figure"],
        ],
        null,
      ),
    (tell) => {
      let known = JSON.stringify(club.get());
      club.subscribe(() => {
        const before = known;
        known = JSON.stringify(club.get());
        tell(known !== before);
      }, signal);
      reload = () => tell(true);
    },
  );

  return function MembersTab() {
    const current = useStore(club);
    return [
      div(
        "heading",
        p("", `You are ${YOU_ARE[current.role]}.`),
        button("Leave the club", () => leave(current), "small"),
      ),
      list,
    ];
  };
}

/** @param {Member} member */
const describe = ({ player, role, avatar }) => [
  playerLabel({ kind: "human", player, name: player.name, avatar }),
  span("hint", ROLES[role]),
];

/** @type {(name: string, changes: Change[]) => Promise<Change | undefined>} */
const chooseChange = (name, changes) =>
  openDialog(isolated(name), (/** @type {(chosen: Change) => void} */ close) =>
    div(
      "stack close",
      changes.map((each) => button(each.label, () => close(each), each.role ? "" : "danger")),
    ),
  ).closed;

/** @param {Club} club */
async function leave({ id, name, role, members }) {
  const question =
    members === 1
      ? "You are its only member, so the club will close for good."
      : [
          "You will no longer see its tables or its past nights, and will need its link to come back. ",
          "You keep any seat that you have.",
          role === "owner" &&
            " Its longest-standing organiser will own it, or its longest-standing member if it has none.",
        ];
  if (!(await askConfirm("Leave the club?", question, "Leave"))) return;
  await api("post", "/v1/clubs/{id}/leave", { path: { id } });
  navigate("/", { replace: true });
  notify(`You have left ${isolated(name)}.`);
}
