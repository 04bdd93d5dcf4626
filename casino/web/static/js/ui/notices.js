// Shows the casino's notices: over any screen, or as the content of a screen that is about them.

import { dateTime } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { markSeen, notices } from "../core/notices.js";
import { currentPath, showScreen } from "../core/router.js";
import { createStore } from "../core/store.js";
import { button, textLink } from "./buttons.js";
import { h, span } from "./elements.js";
import { useAbortable, useLoad, useRef, useStore } from "./hooks.js";
import { icon } from "./icon.js";
import { Toast } from "./toasts.js";

/** @typedef {Schemas["Notice"]} Notice */
/** @typedef {(notice: Notice) => boolean} About */

/** What each `Notices` on the screen is showing, and so the overlay is not. */
const shownInline = createStore(/** @type {{current: About}[]} */ ([]));

/** @type {About} It is about a club that the player was still in afterwards. */
export const leadsToClub = ({ type }) => type === "club_role" || type === "club_renamed";

/** @type {About} A scheduled tournament has given them one. */
export const isAboutASeat = ({ type }) =>
  type === "tournament_started" || type === "tournament_moved";

/** Notices stay until dismissed, under any toast. The latest is on top, as it says how things stand. */
export function NoticeOverlay() {
  const inline = useStore(shownInline);
  const [latest, ...more] = useStore(notices)
    .filter((notice) => !inline.some((about) => about.current(notice)))
    .reverse();
  return [h(Toast, {}), latest && h(WaitingNotice, { notice: latest, more: more.length })];
}

/** @param {string} id It also works from that hand's own screen, where a plain link would not. */
function handLink(id) {
  const path = `/history/hands/${id}`;
  const onClick = () => void (currentPath() === path && showScreen());
  return h("a", { href: `#${path}`, onClick }, "Open the hand");
}

/** @param {{notice: Notice, more: number}} props `more` wait behind it. */
function WaitingNotice({ notice, more }) {
  const { game, text, tournament_id: id } = notice;
  const tournament = game && id && `/tournament/${game}/${id}`;
  // It may be read long after, and far from its table.
  const { value: gameName } = useLoad(async (signal) => game && loadGameNamer(signal), [!game]);
  const where = game && gameName && !text.includes(gameName(game)) && `${gameName(game)} · `;
  return h(
    "div",
    // So that a double tap does not dismiss the next one unread.
    { class: "notice waiting", "data-means": notice.id },
    h(
      "span",
      { tabIndex: 0, key: notice.id },
      notice.text,
      " ",
      leadsToClub(notice) && [textLink(`/club/${notice.club_id}`, "Open the club"), " "],
      notice.type.startsWith("dispute_") && notice.hand_id && [handLink(notice.hand_id), " "],
      tournament && [textLink(tournament, "Open the tournament"), " "],
      span("hint", where, dateTime(notice.at)),
    ),
    button(
      [icon("close"), more > 0 && h("small", {}, `${more} more`)],
      () => markSeen(notice),
      "quiet",
      { "aria-label": more ? `Dismiss, ${more} more` : "Dismiss" },
    ),
  );
}

/**
 * The unseen notices that `about` picks, oldest first. Each stays, though seen, while this is drawn.
 * @param {About} about
 */
export function useNotices(about) {
  const kept = useRef(/** @type {Notice[]} */ ([]));
  const waiting = useStore(notices).filter(about);
  const isIn = (/** @type {Notice[]} */ list, /** @type {Notice} */ { id }) =>
    list.some((each) => each.id === id);
  const added = waiting.filter((notice) => !isIn(kept.current, notice));
  // The account of an absence is replaced as it grows.
  const isReplaced = (/** @type {Notice} */ notice) =>
    notice.type === "played_for_you" &&
    !isIn(waiting, notice) &&
    added.some(({ type }) => type === notice.type);
  kept.current = [...kept.current.filter((notice) => !isReplaced(notice)), ...added];
  return kept.current;
}

/**
 * For a part of the page that tells these in its own way. They are marked seen once the tab is in view.
 * @param {About} about
 */
export function useToldHere(about) {
  const shown = useNotices(about);
  const latest = useRef(about);
  latest.current = about;
  useAbortable((signal) => {
    shownInline.set([...shownInline.get(), latest]);
    const release = () => shownInline.set(shownInline.get().filter((each) => each !== latest));
    signal.addEventListener("abort", release);
  }, []);
  useAbortable(
    (signal) => {
      const mark = () => document.hidden || shown.forEach(markSeen);
      document.addEventListener("visibilitychange", mark, { signal });
      mark();
    },
    [shown.map(({ id }) => id).join()],
  );
  return shown;
}

/**
 * Shows notices as part of a screen.
 * @param {{about: About}} props
 */
export function Notices({ about }) {
  const shown = useToldHere(about);
  return h(
    "div",
    { class: "stack told", role: "status" },
    shown.map(({ id, text }) => h("p", { key: id }, text)),
  );
}
