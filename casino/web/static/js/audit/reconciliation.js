// Running a reconciliation, and showing what it found.

import { api } from "../core/api.js";
import { coins, phrase } from "../core/format.js";
import { sleep } from "../core/util.js";
import { button, textLink } from "../ui/buttons.js";
import { div, h, p, panel } from "../ui/elements.js";
import { useAbortable, useState } from "../ui/hooks.js";
import { factList, table } from "../ui/records.js";
import { auditPage, forAuditor } from "./staff-page.js";
import { zonedTime } from "./time-zone.js";

const RUNS = "/v1/audit/reconciliations";
/** Opening the screen starts a new run only if the last took less than this. */
const QUICK_MS = 5000;

/** @typedef {Schemas["ReconciliationRun"]} Run */

export const reconciliationScreen = forAuditor(async (staff) => {
  const known = await loadRuns(staff);
  const first = !known.length || wasQuick(known[0]) ? await startRun(staff) : known;
  const head = await api("get", "/v1/audit/head", staff);
  return auditPage(
    "Reconciliation",
    h(Runs, { staff, first }),
    panel(
      "Head of the log",
      p("hint", "Keep this hash: every later export must contain it."),
      factList([[`Record ${head.sequence}`, h("code", {}, head.hash)]]),
    ),
  );
});

/** @param {CallOptions} sending */
const loadRuns = async (sending) => (await api("get", RUNS, sending)).items;

/** @param {Staff} staff */
const startRun = (staff) => api("post", RUNS, staff).then(() => loadRuns(staff));

/** @param {{staff: Staff, first: Run[]}} props */
function Runs({ staff, first }) {
  const [runs, setRuns] = useState(first);
  const [{ status, percent }] = runs;
  const report = runs.find((run) => run.report)?.report;

  /** @param {AbortSignal} signal */
  async function watch(signal) {
    while (status === "running" && !signal.aborted) {
      await sleep(1, signal);
      await loadRuns({ ...staff, signal, once: true }).then(setRuns, () => null);
    }
  }

  useAbortable(watch, [status]);
  return [
    status === "running" &&
      panel(
        "Checking the books…",
        h("progress", { max: 100, value: percent, "aria-label": "Reconciliation" }),
        p("hint", `${percent}% done. You can leave this page: it carries on.`),
      ),
    status === "failed" && p("closed", "The last check stopped before it finished."),
    status !== "running" &&
      div(
        "row",
        button("Check again", () => startRun(staff).then(setRuns)),
      ),
    report && div("stack", findings(report)),
  ];
}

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
