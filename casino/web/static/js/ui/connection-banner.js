// Says when a request is slow, or the casino cannot be reached.

import { connectionState, onConnectionChange } from "../core/connection.js";
import { createStore } from "../core/store.js";
import { h, span } from "./elements.js";
import { useStore } from "./hooks.js";

const TEXT = { sending: "Sending…", loading: "Loading…", lost: "Reconnecting…" };

export const connection = createStore(connectionState());
onConnectionChange(() => connection.set(connectionState()));

export function ConnectionState() {
  const state = useStore(connection);
  return state && span(state, TEXT[state]);
}

/** An open dialog makes the page's own banner inert. */
export const ConnectionBanner = () =>
  h("p", { class: "connection", role: "status" }, h(ConnectionState, {}));
