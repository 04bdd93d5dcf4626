// Running a reconciliation, and showing what it found.

import { api } from "../core/api.js";
import { coins, phrase } from "../core/format.js";
import { sleep } from "../core/util.js";
import { button, textLink } from "../ui/controls.js";
import { div, h, p, paint } from "../ui/dom.js";
import { factList, table } from "../ui/lists.js";
import { auditPage, forAuditor } from "./staff-page.js";
import { zonedTime } from "./time-zone.js";

const RUNS = "/v1/audit/reconciliations";
/** Opening the screen starts a new run only if the last took less than this. */
const QUICK_MS = 5000;

/** @typedef {Schemas["ReconciliationRun"]} Run */

export const reconciliationScreen = forAuditor(async (staff) => {
  const [state, result] = [div("stack"), div("stack")];
  const bar = h("progress", { max: 100, "aria-label": "Reconciliation" });
  const done = p("hint");
  let { items: runs } = await api("get", RUNS, staff);

  function draw() {
    const [latest] = runs;
    const report = runs.find((run) => run.report)?.report;
    bar.value = latest.percent;
    done.textContent = `${latest.percent}% done. You can leave this page: it carries on.`;
    paint(state, [latest.id, latest.status], () =>
      latest.status === "running"
        ? div("panel stack", h("h2", {}, "Checking the books…"), bar, done)
        : [
            latest.status === "failed" && p("closed", "The last check stopped before it finished."),
            div("row", button("Check again", check)),
          ],
    );
    paint(result, report, () => report && findings(report));
  }

  async function watch() {
    while (runs[0].status === "running" && !staff.signal.aborted) {
      await sleep(1, staff.signal);
      const answer = await api("get", RUNS, { ...staff, once: true }).catch(() => null);
      runs = answer?.items ?? runs;
      draw();
    }
  }

  async function start() {
    await api("post", RUNS, staff);
    runs = (await api("get", RUNS, staff)).items;
  }

  async function check() {
    await start();
    draw();
    watch();
  }

  if (!runs.length || wasQuick(runs[0])) await start();
  const head = await api("get", "/v1/audit/head", staff);
  draw();
  watch();
  return auditPage(
    "Reconciliation",
    state,
    result,
    div(
      "panel stack",
      h("h2", {}, "Head of the log"),
      p("hint", "Keep this hash: every later export must contain it."),
      factList([[`Record ${head.sequence}`, h("code", {}, head.hash)]]),
    ),
  );
});

/** @param {Run} run */
const wasQuick = ({ status, started_at, ended_at }) =>
  status === "finished" && Date.parse(ended_at ?? "") - Date.parse(started_at) < QUICK_MS;

/** @param {Schemas["Reconciliation"]} books */
function findings(books) {
  const { balanced, at, discrepancies, discrepancy_count: count, totals, counts } = books;
  const faults = table(
    "Discrepancies",
    [
      ["Check", ({ check }) => phrase(check)],
      ["Discrepancy", ({ detail }) => detail],
    ],
    discrepancies,
  );
  return [
    div(
      `verdict ${balanced ? "passed" : "failed"}`,
      h("h2", {}, balanced ? "The books balance" : "The books do not balance"),
      p("", `As of ${zonedTime(at)}. Discrepancies: ${coins(count)}.`),
    ),
    count > 0 && faults,
    rebuiltWallets(books.rebuilt_wallets ?? []),
    div("panel stack totals", h("h2", {}, "Coins"), figures(totals)),
    div("panel stack totals", h("h2", {}, "Checked"), figures(counts)),
  ];
}

/** @param {Schemas["RebuiltWallet"][]} rebuilt */
export const rebuiltWallets = (rebuilt) =>
  rebuilt.length > 0 &&
  div(
    "verdict partial",
    h("h2", {}, "Damaged wallets were rebuilt from the ledger"),
    rebuilt.map(({ player_id, at, detail }) =>
      p("", textLink(`/audit/players/${player_id}`, zonedTime(at)), `: ${detail}`),
    ),
  );

/** @param {Record<string, number>} byName */
const figures = (byName) =>
  factList(Object.entries(byName).map(([name, figure]) => [phrase(name), coins(figure)]));
