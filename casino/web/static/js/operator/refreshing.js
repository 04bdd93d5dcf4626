// The console's screens ask again every few seconds, and are updated in place.

import { casino } from "../core/api.js";
import { showScreen } from "../core/router.js";
import { sleep } from "../core/util.js";
import { button } from "../ui/buttons.js";
import { div, h } from "../ui/elements.js";
import { useAbortable, useRef, useState } from "../ui/hooks.js";

const EVERY_SECONDS = 3;

/**
 * Draws what `load` gives, now and for as long as the screen is up.
 * @template T
 * @param {Staff} staff
 * @param {(sending: CallOptions) => Promise<T>} load
 * @param {(answer: T, refresh: () => void) => Content} draw `refresh` asks again at once.
 */
export async function refreshing(staff, load, draw) {
  /** @type {T} */
  const first = await load(staff);

  function Screen() {
    const [answer, setAnswer] = useState(first);
    const refresh = useRef(() => {});
    useAbortable((signal) => {
      refresh.current = casino.poll({
        signal,
        wait: EVERY_SECONDS,
        restsWhenHidden: true,
        // These routes do not long-poll, so the waiting is done here.
        async request(sending, wait) {
          await sleep(wait, sending.signal);
          return load({ ...staff, ...sending });
        },
        // Rows come and go, which would slide a held one from under the finger.
        onAnswer: (next) => document.querySelector(".opener:active") || setAnswer(next),
        onError: showScreen,
      });
    }, []);
    return draw(answer, () => refresh.current());
  }

  return h(Screen, {});
}

/**
 * A paged list that refreshes every page that Show more has opened.
 * @template T
 * @param {Staff} staff
 * @param {(sending: CallOptions, cursor?: string) => Promise<{items: T[], next: string | null}>} page
 * @param {(items: T[], refresh: () => void) => Content} draw
 */
export function refreshingPages(staff, page, draw) {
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

  return refreshing(staff, load, ({ items, next }, refresh) =>
    div(
      "stack",
      draw(items, refresh),
      div("row centre", next && button("Show more", () => (pages++, refresh()))),
    ),
  );
}
