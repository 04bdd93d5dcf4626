// Saving the hands that a search found.

import { download } from "../core/api.js";
import { button } from "../ui/controls.js";
import { div, h, span } from "../ui/dom.js";
import { notify } from "../ui/notices.js";

/** @import { Staff } from "./desk.js" */
/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/export"]["get"]>["query"]>} ExportQuery */
/** @typedef {Omit<ExportQuery, "format" | "excel">} Filters */

const NO_HAND = "No finished hand matches these filters.";

/** @type {[format: NonNullable<ExportQuery["format"]>, label: string, whyEmpty: string][]} */
const FORMATS = [
  ["ndjson", "NDJSON", NO_HAND],
  ["csv", "CSV", NO_HAND],
  ["phhs", "PHH", "PHH holds only settled Hold'em hands, and none matches these filters."],
];

/**
 * @param {Staff} staff
 * @param {Filters} filters
 */
export function downloads(staff, filters) {
  const buttons = FORMATS.map(([format, label, whyEmpty]) => {
    // A plain link could not carry the token.
    async function save() {
      const query = { ...filters, format, excel: format === "csv" || undefined };
      const { file, headers } = await download("/v1/audit/export", { ...staff, query });
      if (headers.get("Casino-Empty") === "true") {
        const warned = JSON.parse(headers.get("Casino-Warnings") ?? "[]").join(" ");
        return notify(`Nothing was saved: the file would be empty. ${warned || whyEmpty}`);
      }
      const href = URL.createObjectURL(file);
      h("a", { href, download: nameIn(headers) ?? `casino-log.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
    return button(label, save, "small", { "aria-label": `Download ${label}` });
  });
  return div("row downloads", span("hint", "Download"), buttons);
}

/** @param {Headers} headers */
function nameIn(headers) {
  const disposition = headers.get("Content-Disposition") ?? "";
  const anyScript = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
  return anyScript ? decodeURIComponent(anyScript) : /filename="([^"]+)"/.exec(disposition)?.[1];
}
