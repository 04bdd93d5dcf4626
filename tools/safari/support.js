// What the oldest Safari that the page supports can do, by MDN's browser-compat data.

import { createRequire } from "node:module";

const OLDEST = "16.0";
const BROWSERS = { safari: "Safari", safari_ios: "iOS" };

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The feature at a path such as `["api", "Navigator", "share"]`, if the data has one. */
export function feature(...path) {
  const found = path.reduce((node, key) => (Object.hasOwn(node, key) ? node[key] : {}), data);
  return found.__compat;
}

/** A version is a number such as "16.4" or "≤4", or else "preview", false or absent. */
const reached = (version) => parseFloat(String(version).replace("≤", "")) <= Number(OLDEST);

/** Partial support counts, since most of it is a small fault in something like `outline`. */
function works(compat, browser, prefixes) {
  return [compat.support[browser] ?? []]
    .flat()
    .filter((way) => !way.flags && !way.alternative_name && prefixes.includes(way.prefix ?? ""))
    .some((way) => reached(way.version_added) && !reached(way.version_removed));
}

/** Gives a function that reports a node if Safari or iOS lacks its feature. */
export function checker(context) {
  return (node, name, compat, prefixes = [""]) => {
    if (!compat) return;
    const lacking = Object.keys(BROWSERS).filter((browser) => !works(compat, browser, prefixes));
    if (!lacking.length) return;
    const browsers = lacking.map((browser) => `${BROWSERS[browser]} ${OLDEST}`).join(" and ");
    context.report({ node, message: `${name} is missing from ${browsers}.` });
  };
}
