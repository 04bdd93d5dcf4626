// A club's Season tab: its latest season or an earlier one, and starting and ending them.

import { api, casino, failedWith, saveFile } from "../core/api.js";
import { dateTime, isolated } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { navigate } from "../core/router.js";
import { randomHex } from "../core/util.js";
import { button, submitButton, textLink } from "../ui/buttons.js";
import { askConfirm, openDialog } from "../ui/dialog.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";
import { useAbortable, useRef } from "../ui/hooks.js";
import { pagedTable, reloadOnChange } from "../ui/records.js";
import { notify } from "../ui/toasts.js";
import { clubPath, organises } from "./club.js";
import { loadNights, SeasonTable } from "./season-results.js";

/** @import { FollowedClub } from "./club.js" */
/** @typedef {Schemas["SeasonSummary"]} Summary */

const SEASONS = "/v1/clubs/{id}/seasons";
const PAGE_SIZE = 20;
const LONGEST_NAME = 60;
const SCORING =
  "In each of the club's tournaments, a member scores a point for playing and one for each " +
  "person they outlast. Cash is what they won or lost at the club's cash tables.";

/**
 * @param {FollowedClub} club
 * @param {AbortSignal} signal
 * @param {string} [chosenId] Without one, it follows whichever season is the latest.
 */
export async function loadSeasonTab(club, signal, chosenId) {
  const [{ id }, gameName] = [club.get(), await loadGameNamer(signal)];
  let reload = () => {};

  /** @param {string} [cursor] */
  const loadSeasons = (cursor) =>
    api("get", SEASONS, { path: { id }, query: { cursor, limit: PAGE_SIZE }, signal });

  async function load() {
    const newest = await loadSeasons();
    const [latest] = newest.items;
    const shownId = chosenId ?? latest?.id;
    if (!shownId) return noSeason();
    const season = await loadSeason(id, shownId, signal);
    const [nights, others] = await Promise.all([
      season?.nights ? loadNights(season, gameName, signal) : null,
      newest.items.some((each) => each.id !== shownId) && loadOthers(newest, shownId),
    ]);
    return div(
      "season stack",
      season
        ? [heading(season), h(SeasonTable, { season }), p("hint", SCORING), actions(season, latest)]
        : p("empty", "This club has no such season."),
      nights && div("stack close", h("h2", {}, "Tournaments"), nights),
      others && div("stack close", h("h2", {}, "Other seasons"), others),
    );
  }

  /** @type {(newest: Awaited<ReturnType<typeof loadSeasons>>, shownId: string) => Promise<Content>} */
  const loadOthers = (newest, shownId) =>
    pagedTable(
      "Other seasons",
      async (cursor) => {
        const { items, next } = cursor ? await loadSeasons(cursor) : newest;
        return { items: items.filter((each) => each.id !== shownId), next };
      },
      [["Season", seasonLink, "opens"]],
      null,
    );

  function noSeason() {
    const mayStart = organises(club.get().role);
    return [
      p("empty", "No season has started yet.", !mayStart && " An organiser can start one."),
      p("hint", SCORING),
      mayStart && button("Start a season", () => start(null), "primary"),
    ];
  }

  /** @type {(season: Schemas["Season"], latest: Summary) => Content} */
  function actions(season, latest) {
    const [isOpen, mayRun] = [!season.ended_at, organises(club.get().role)];
    const startNext = () => start(isOpen ? season : null);
    return div(
      "row",
      season.standings.length > 0 && button("Download CSV", () => download(season), "small"),
      mayRun && isOpen && button("End the season", () => end(season), "small"),
      mayRun &&
        season.id === latest.id &&
        button("Start a new season", startNext, isOpen ? "small" : "small primary"),
    );
  }

  /** @param {Summary | null} open */
  async function start(open) {
    if (!(await askToStart(id, open))) return;
    if (chosenId) navigate(`${clubPath(id)}/season`);
    else reload();
  }

  /** @param {Summary} season */
  async function end(season) {
    const question = [
      named(season.name),
      " will keep its table, and cannot be opened again. Games that end later will not count in it.",
    ];
    if (!(await askConfirm("End the season?", question, "End it"))) return;
    await api("post", `${SEASONS}/{season_id}/end`, { path: { id, season_id: season.id } });
    notify(`${isolated(season.name)} has ended.`);
    reload();
  }

  const content = await reloadOnChange(load, (tell) => {
    reload = () => tell(true);
    // Nothing tells of a void, or of what another organiser does.
    club.subscribe(reload, signal);
  });

  /** @param {{lobby: Schemas["Lobby"]}} props */
  return function SeasonTab({ lobby }) {
    const unfinished = unfinishedGames(lobby, id);
    const before = useRef(unfinished);
    useAbortable(() => {
      if (before.current.some((each) => !unfinished.includes(each))) reload();
      before.current = unfinished;
    }, [unfinished.join()]);
    return content;
  };
}

/**
 * The ids of the club's. One that leaves this list has ended, and may have changed the table.
 * @type {(lobby: Schemas["Lobby"], clubId: string) => string[]}
 */
const unfinishedGames = ({ tables, tournaments }, clubId) =>
  [...tables.filter(({ under_way }) => under_way), ...tournaments]
    .filter(({ club_id }) => club_id === clubId)
    .map(({ id }) => id);

/**
 * Null if the club has none with that id.
 * @param {string} id
 * @param {string} season_id
 * @param {AbortSignal} signal
 */
async function loadSeason(id, season_id, signal) {
  try {
    return await api("get", `${SEASONS}/{season_id}`, { path: { id, season_id }, signal });
  } catch (error) {
    if (!failedWith(error, "not_found")) throw error;
    return null;
  }
}

/** @param {Summary} season */
const dates = ({ started_at, ended_at }) =>
  ended_at
    ? `Ran from ${dateTime(started_at)} to ${dateTime(ended_at)}`
    : `Open since ${dateTime(started_at)}`;

/** @param {Summary} season */
const heading = (season) => div("", h("h2", {}, named(season.name)), p("hint", dates(season)));

/** @param {Summary} season */
const seasonLink = (season) => [
  textLink(`${clubPath(season.club_id)}/season/${season.id}`, named(season.name)),
  span("hint", dates(season)),
];

/** @param {Summary} season */
async function download({ club_id, id }) {
  const request = { path: { id: club_id, season_id: id }, query: { excel: true } };
  saveFile(await casino.download(`${SEASONS}/{season_id}/export`, request));
}

/**
 * Says whether one was started.
 * @param {string} id The club's.
 * @param {Summary | null} open
 */
function askToStart(id, open) {
  /** A name keeps its key, so that pressing again after a lost answer starts no second season. */
  const keys = /** @type {Map<string, string>} */ (new Map());

  /** @param {(started: boolean) => void} close */
  function form(close) {
    /** @param {Json} values */
    async function submit({ name }) {
      if (!keys.has(name)) keys.set(name, randomHex());
      await api("post", SEASONS, { path: { id }, body: { name }, key: keys.get(name) });
      close(true);
    }
    return h(
      Form,
      { submit },
      open && p("", "This ends ", named(open.name), ", which keeps its table."),
      h(Field, {
        name: "name",
        label: "Season name",
        hint: "Such as Spring league. It cannot be changed later.",
        required: true,
        maxLength: LONGEST_NAME,
        autocomplete: "off",
        autofocus: true,
        dir: "auto",
      }),
      div(
        "row end",
        button("Cancel", () => close(false)),
        submitButton("Start the season"),
      ),
    );
  }

  return openDialog("Start a season", form, "deliberately").closed;
}
