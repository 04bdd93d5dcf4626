// Finding a club; and one club, with the ways to rename it and close it.

import { withQuery } from "../audit/filters.js";
import { searchBox, urlQuery } from "../audit/search-box.js";
import { api } from "../core/api.js";
import { coins, dateTime, isolated } from "../core/format.js";
import { navigate } from "../core/router.js";
import { button, textLink } from "../ui/buttons.js";
import { copyableId } from "../ui/copy.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { Field, Tick } from "../ui/forms.js";
import { factList, pagedTable } from "../ui/records.js";
import { notify } from "../ui/toasts.js";
import { consolePage, detailPage, forOperator, notesSection, playerLink } from "./page.js";
import { askReason } from "./reason-dialog.js";
import { refreshing } from "./refreshing.js";

/** @typedef {Schemas["ClubSummary"]} Club */
/** @typedef {(staff: Staff, club: Club, changed: () => void) => void} ClubAction */

const NOTE_READERS =
  "Its members will read it in a notice, and operators see it. It is not in the log.";

export const clubsScreen = forOperator(async (staff) => {
  const q = urlQuery();
  /** @param {Club} club */
  const describe = ({ id, name, owner, closed_at }) => [
    textLink(`/operator/clubs/${id}`, named(name)),
    closed_at && [" ", span("badge", "Closed")],
    owner && span("hint", "Owned by ", named(owner.name)),
  ];
  const clubs = await pagedTable(
    "Clubs",
    (cursor) => api("get", "/v1/operator/clubs", { ...staff, query: { search: q, cursor } }),
    [
      ["Club", describe, "opens"],
      ["Members", ({ members }) => coins(members), "figure"],
    ],
    q
      ? `No name contains “${isolated(q)}”, and no club has that id.`
      : "Nobody has founded a club yet.",
  );
  /** @param {string} text */
  const search = (text) => navigate(withQuery("/operator/clubs", { q: text }));
  const box = searchBox("Part of a name, or a club id", "Search", search, { defaultValue: q });
  return consolePage("Clubs", div("panel", box), clubs);
});

export const clubScreen = forOperator((staff, id) => {
  /** @param {CallOptions} sending */
  const load = (sending) => api("get", "/v1/operator/clubs/{id}", { ...sending, path: { id } });
  return refreshing(staff, load, (club, refresh) =>
    detailPage(
      "/operator/clubs",
      div("", h("h1", {}, named(club.name)), p("hint", `Founded ${dateTime(club.created_at)}`)),
      club.closed_at
        ? p("verdict partial", `This club closed on ${dateTime(club.closed_at)}.`)
        : totalsOf(club),
      div(
        "actions",
        // A closed club's name is still in notices, and a closing may have failed midway.
        button("Rename", () => rename(staff, club, refresh)),
        (!club.closed_at || club.open_tables > 0) &&
          button("Close club", () => close(staff, club, refresh), "danger"),
      ),
      notesSection(club.notes),
      copyableId("Club id", id),
    ),
  );
});

/** @param {Club} club */
const totalsOf = ({ owner, members, open_tables }) =>
  div(
    "panel totals",
    factList([
      ["Members", coins(members)],
      ["Open tables", coins(open_tables)],
    ]),
    owner && p("hint", "Owned by ", playerLink(owner)),
  );

/** @type {ClubAction} */
function rename(staff, { id, name }, changed) {
  askReason(staff, {
    title: `Rename ${isolated(name)}`,
    about: h(Field, {
      name: "name",
      label: "New name",
      codes: ["name_taken"],
      required: true,
      autocomplete: "off",
      spellcheck: false,
    }),
    seenBy: NOTE_READERS,
    verb: "Rename",
    send: (values, sending) =>
      api("post", "/v1/operator/clubs/{id}/rename", {
        ...sending,
        path: { id },
        body: { name: values.name, reason: values.reason },
      }),
    done: (now) => (notify(`Its name is now ${isolated(now.name)}.`), changed()),
  });
}

/** @type {ClubAction} */
function close(staff, { id, name }, changed) {
  askReason(staff, {
    title: `Close ${isolated(name)}`,
    about: [
      p(
        "",
        "Its link stops working, and its tables close: any open hand is voided. ",
        "Its members keep their accounts and their coins.",
      ),
      h(Tick, { name: "agreed", label: "I know that this cannot be undone" }),
    ],
    seenBy: NOTE_READERS,
    verb: "Close for good",
    final: true,
    send: ({ reason }, sending) =>
      api("post", "/v1/operator/clubs/{id}/close", { ...sending, path: { id }, body: { reason } }),
    done: () => (notify("The club is closed."), changed()),
  });
}
