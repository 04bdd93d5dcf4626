// Saving what `download` fetched. A plain link could not carry the token.

import { h } from "./dom.js";

/**
 * @param {{file: Blob, headers: Headers}} fetched
 * @returns {boolean} False if it was not saved, since there is nothing in it.
 */
export function saveFile({ file, headers }) {
  if (headers.get("Casino-Empty") === "true") return false;
  const href = URL.createObjectURL(file);
  h("a", { href, download: fileName(headers) ?? "casino" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** @param {Headers} headers */
function fileName(headers) {
  const disposition = headers.get("Content-Disposition") ?? "";
  const anyScript = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
  return anyScript ? decodeURIComponent(anyScript) : /filename="([^"]+)"/.exec(disposition)?.[1];
}
