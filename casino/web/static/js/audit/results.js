// The part of a screen that its filters fill.

import { div, fill, h, p } from "../ui/dom.js";

/**
 * @param {() => Promise<Child>} build
 * @returns {{node: HTMLElement, refresh: () => Promise<void>}}
 */
export function results(build) {
  const node = div("stack found");
  let latest = 0;

  async function refresh() {
    // A slow answer must not replace that of a later search.
    const turn = ++latest;
    node.setAttribute("aria-busy", "true");
    try {
      const content = await build();
      if (turn === latest) fill(node, content);
    } catch (error) {
      if (turn !== latest) return;
      // What was there answers the filters of before.
      fill(node, p("empty", "This could not be loaded. Reload the page to try again."));
      throw error;
    } finally {
      if (turn === latest) node.removeAttribute("aria-busy");
    }
  }

  return { node, refresh };
}

/** @param {string[]} sentences From the server, on filters that can match nothing. */
export const warningLines = (sentences) =>
  sentences.map((each) => h("p", { class: "verdict partial", role: "status" }, each));

/**
 * A list that shares its screen starts short.
 * @param {string | undefined} cursor
 */
export const shortFirstPage = (cursor) => ({ cursor, limit: cursor ? 50 : 10 });
