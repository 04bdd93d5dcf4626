// What an organiser can do to a tournament: start it, pause it, resume it and cancel it.

import { gameApi } from "../core/api.js";
import { coins, dateTime, plural } from "../core/format.js";
import { ENDED_EARLY } from "../rooms/terms.js";
import { button } from "../ui/buttons.js";
import { askConfirm, Dialog } from "../ui/dialog.js";
import { div, h, p } from "../ui/elements.js";
import { useState, useStore } from "../ui/hooks.js";

/** @import { TournamentFeed } from "./feed.js" */

/** @param {{feed: TournamentFeed}} props Anyone but an organiser gets nothing. */
export function OrganiserControls({ feed }) {
  const tournament = useStore(feed);
  /** The question goes if the tournament starts meanwhile, since the answer would mean another thing. */
  const [askedAt, setAskedAt] = useState(/** @type {string | null} */ (null));
  const { game, id, level, status, entrants, resumes_at, pause_seconds_left } = tournament;
  if (!tournament.you_are_organiser || tournament.finished_at || tournament.stopped_by) return null;
  const stage = level ? "in play" : "before play";

  /** @type {(command: "start" | "pause" | "resume" | "cancel", body?: Json) => Promise<void>} */
  const send = async (command, body) =>
    feed.accept(
      await gameApi(game, "post", `/tournaments/{id}/${command}`, { path: { id }, body }),
    );

  async function start() {
    if (await askConfirm("Start now?", startWords(tournament), "Start it", "Not yet"))
      await send("start");
  }

  async function pause() {
    const question =
      "The clock stops, and each table finishes its hand. No chips or coins move. " +
      `You have ${plural(Math.ceil(pause_seconds_left / 60), "minute")} of pauses left, after which play goes on by itself.`;
    if (await askConfirm("Pause every table?", question, "Pause it", "Play on"))
      await send("pause");
  }

  /** @param {boolean} keep_repeating */
  async function cancel(keep_repeating) {
    await send("cancel", { keep_repeating });
    setAskedAt(null);
  }

  /** @returns {[control: Content, note?: string | false]} */
  function nextStep() {
    if (!level) {
      const tooFew = entrants < 2;
      const control = button("Start now", start, "", { key: "start", disabled: tooFew });
      return [control, tooFew && "It needs two entrants to start."];
    }
    if (resumes_at) return [null];
    if (status === "paused") {
      const control = button("Resume", () => send("resume"), "primary", { key: "resume" });
      return [control, "Anyone between hands gets a minute's notice."];
    }
    const control = button("Pause", pause, "", { key: "pause", disabled: !pause_seconds_left });
    return [control, !pause_seconds_left && "Its hour of pauses is used up."];
  }

  const [control, note] = nextStep();
  const isPlaying = Boolean(level && tournament.you);
  const others = tournament.club_id ? " Another of the club's organisers can." : "";
  const notes = [note, isPlaying && `You have entered, so you cannot cancel it in play.${others}`];
  const close = () => setAskedAt(null);
  return h(
    "div",
    { class: "organiser stack close", role: "group", "aria-label": "Organiser's controls" },
    div(
      "row fill",
      control,
      !isPlaying &&
        button("Cancel the tournament", () => setAskedAt(stage), "danger", { key: "cancel" }),
    ),
    notes.some(Boolean) && p("hint", notes.filter(Boolean).join(" ")),
    askedAt === stage &&
      h(
        Dialog,
        { title: "Cancel the tournament?", onClose: close },
        cancelQuestion(tournament, cancel, close),
      ),
  );
}

/** @param {Tournament} tournament */
function startWords({ entrants, starts_at, terms: { buy_in, late_levels } }) {
  return [
    starts_at && `It is not due until ${dateTime(starts_at)}.`,
    `The ${coins(entrants)} who have entered are dealt in at once, whether or not they are here.`,
    buy_in ? "They can no longer withdraw their buy-ins." : "",
    late_levels ? `Others can enter until level ${late_levels} ends.` : "Nobody else can enter.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Tournament} tournament */
function coinsIfCancelled({ level, pool, entrants, terms }) {
  if (!level) {
    if (!entrants) return "Nobody has entered, so no coins move.";
    return pool
      ? `Everyone who has entered is told, and gets back their buy-in of ${plural(terms.buy_in, "coin")}.`
      : "Everyone who has entered is told. It is free, so no coins move.";
  }
  const paid = pool
    ? `Buy-ins do not go back: the pool of ${plural(pool, "coin")} is paid out now. ${ENDED_EARLY}`
    : "It is free, so no coins move.";
  return `It ends for good, and the hands being played do not count. ${paid}`;
}

/**
 * @param {Tournament} tournament
 * @param {(keepRepeating: boolean) => Promise<void>} cancel
 * @param {() => void} close
 */
function cancelQuestion(tournament, cancel, close) {
  const { level, repeats, next_id, club_id } = tournament;
  const keep = button("Keep it", close);
  const words = p("", coinsIfCancelled(tournament));
  if (repeats && !level) {
    return [
      words,
      p("", "It repeats every week. Is it off this week only?"),
      div(
        "stack close",
        button("Cancel this week only", () => cancel(true), "danger"),
        button("Cancel every week", () => cancel(false), "danger"),
        keep,
      ),
    ];
  }
  return [
    words,
    level && club_id && p("", "It scores nothing in the club's season."),
    next_id && p("", "Next week's is already open, and stays so."),
    div(
      "row end",
      keep,
      button("Cancel it", () => cancel(false), "danger"),
    ),
  ];
}
