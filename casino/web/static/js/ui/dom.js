// For the screens that Preact does not draw yet.

export { div, fill, h, named, p, paint, span } from "../tables/nodes.js";
export { byId, focusOn, restoreFocus, topDialog } from "./focus.js";

/** @typedef {import("../tables/nodes.js").Props} Props */
