// Saving the hands that a search found.

import { download } from "../core/api.js";
import { button } from "../ui/controls.js";
import { div, span } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { notify } from "../ui/notices.js";

/** @import { Staff } from "./staff-page.js" */

/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/export"]["get"]>["query"]>} ExportQuery */
/** @typedef {Omit<ExportQuery, "format" | "excel">} Filters */

const NO_HAND = "No finished hand matches these filters.";

/** @type {[format: NonNullable<ExportQuery["format"]>, label: string, whyEmpty: string][]} */
const FORMATS = [
  ["ndjson", "NDJSON", NO_HAND],
  ["csv", "CSV", NO_HAND],
  ["phhs", "PHH", "PHH holds only settled hands of poker, and none matches these filters."],
];

/**
 * @param {Staff} staff
 * @param {Filters} filters
 */
export function downloadButtons(staff, filters) {
  const buttons = FORMATS.map(([format, label, whyEmpty]) => {
    async function save() {
      const query = { ...filters, format, excel: format === "csv" || undefined };
      const fetched = await download("/v1/audit/export", { ...staff, query });
      if (saveFile(fetched)) return;
      const warned = JSON.parse(fetched.headers.get("Casino-Warnings") ?? "[]").join(" ");
      notify(`Nothing was saved: the file would be empty. ${warned || whyEmpty}`);
    }
    return button(label, save, "small", { "aria-label": `Download ${label}` });
  });
  return div("row downloads", span("hint", "Download"), buttons);
}
