// Keeps a screen up to date, without moving anything from under a finger or taking the focus.

import { casino } from "../core/api.js";
import { showScreen } from "../core/router.js";
import { sleep } from "../core/util.js";
import { button } from "../ui/controls.js";
import { byId, div, h, p, paint, restoreFocus, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const EVERY_SECONDS = 3;
const IDLE_MS = 1000;
const TOUCHES = ["pointerdown", "pointerup", "touchmove"];

/**
 * Draws what `load` gives, now and for as long as the screen is up.
 * @template T
 * @param {Staff} staff
 * @param {(sending: CallOptions) => Promise<T>} load
 * @param {(answer: T) => void} draw
 * @returns {Promise<() => void>} Refreshes at once, for after an action.
 */
export async function autoRefresh(staff, load, draw) {
  const [screen, { signal }] = [byId("screen"), staff];
  /** @type {T} */
  let latest = await load(staff);
  let [touchedAt, waiting] = [-Infinity, false];
  draw(latest);

  const touched = () => (touchedAt = performance.now());
  const inUse = () => screen.matches(":active") || performance.now() - touchedAt < IDLE_MS;
  for (const each of TOUCHES) screen.addEventListener(each, touched, { signal, passive: true });
  addEventListener("scroll", touched, { signal, passive: true });

  async function drawWhenIdle() {
    if (waiting) return;
    waiting = true;
    while (inUse() && !signal.aborted) await sleep(0.1, signal);
    waiting = false;
    if (!signal.aborted) draw(latest);
  }

  const refresh = casino.poll({
    signal,
    wait: EVERY_SECONDS,
    restsWhenHidden: true,
    // These routes do not long-poll, so the waiting is done here.
    async request(sending, wait) {
      await sleep(wait, sending.signal);
      return load({ ...staff, ...sending });
    },
    onAnswer(answer) {
      latest = answer;
      drawWhenIdle();
    },
    onError: showScreen,
  });
  return () => ((touchedAt = -Infinity), refresh());
}

/**
 * A list whose items keep their nodes and their order. New ones come last.
 * @template T
 * @param {string} label
 * @param {(item: T) => string} keyOf
 * @param {(item: T) => Child} build Only for an item that is new or has changed.
 * @param {string} whenEmpty
 */
export function keyedList(label, keyOf, build, whenEmpty) {
  const [list, empty] = [h("ul", { class: "steady", "aria-label": label }), p("empty", whenEmpty)];
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();

  /** @param {T[]} items */
  function show(items) {
    const wanted = new Map(items.map((item) => [keyOf(item), item]));
    const hadFocus = list.contains(document.activeElement);
    for (const [key, node] of shown) {
      if (!wanted.has(key) && shown.delete(key)) node.remove();
    }
    for (const [key, item] of wanted) {
      const node = shown.get(key) ?? list.appendChild(h("li", { "data-means": key }));
      shown.set(key, node);
      paint(node, item, () => build(item));
    }
    empty.hidden = items.length > 0;
    if (hadFocus) restoreFocus();
  }

  return { node: div("", list, empty), show };
}

/**
 * An item that opens a screen. As a button, it ignores a tap just after it has moved.
 * @param {string} path
 * @param {Child} title
 * @param {Child} detail
 */
export const linkRow = (path, title, detail) =>
  h(
    "a",
    { class: "button opener", href: `#${path}` },
    span("", h("b", {}, title), " ", span("hint", detail)),
    icon("forward"),
  );

/**
 * A paged list that refreshes every page that Show more has opened.
 * @template T
 * @param {Staff} staff
 * @param {(sending: CallOptions, cursor?: string) => Promise<{items: T[], next: string | null}>} page
 * @param {{node: HTMLElement, show: (items: T[]) => void}} list
 */
export async function refreshedPages(staff, page, list) {
  const footer = div("row centre");
  let pages = 1;

  /** @param {CallOptions} sending */
  async function load(sending) {
    let { items, next } = await page(sending);
    for (let count = 1; next && count < pages; count++) {
      const more = await page(sending, next);
      [items, next] = [[...items, ...more.items], more.next];
    }
    return { items, next };
  }

  const showMore = () => (pages++, refresh());
  const refresh = await autoRefresh(staff, load, ({ items, next }) => {
    list.show(items);
    paint(footer, next !== null, () => next !== null && button("Show more", showMore));
  });
  return div("stack", list.node, footer);
}
