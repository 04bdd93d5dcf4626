// Icons as SVG, so that they look the same whatever fonts a device has.

import { h } from "./elements.js";

/** Stroked, on a 24-unit square. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4.5 4.5L19 7",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  help: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 17v.1",
  smile: "M12 2.5a9.5 9.5 0 1 0 .01 0M8 14c2 3 6 3 8 0M9 9.5v.5M15 9.5v.5",
  people:
    "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20c0-7.5 13-7.5 13 0M16 4.5c3.5 1 3.5 5.5 0 6.5M18.5 15c2 1 3 2.5 3 5",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 21c0-8 15-8 15 0",
  computer: "M5 8h14v11H5zM12 8V4M9.5 12.5v1M14.5 12.5v1M2 12v3M22 12v3",
  gift: "M4 8h16v4H4zM6 12v8h12v-8M12 8v12M12 8C6 8 7 1 12 8c5-7 6 0 0 0",
  history: "M12 2.5a9.5 9.5 0 1 0 .01 0M12 7v5l3.5 2",
  log: "M8 6h12M8 12h12M8 18h12M4 6v.1M4 12v.1M4 18v.1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .01 0",
  shield: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM8.5 11.5l2.5 2.5 4.5-4.5",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );
