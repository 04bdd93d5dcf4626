// A house game's screen: the bar, and the felt, side and dock that its table draws.

import { render } from "../../vendor/preact.js";
import { failedWith } from "../core/api.js";
import { loadGame } from "../core/games.js";
import { refreshProfile } from "../core/standing.js";
import { activeIn, loadWallet } from "../core/wallet.js";
import { WalletLink } from "../screens/header.js";
import { notFoundScreen } from "../screens/message.js";
import { openTable } from "../tables/loader.js";
import { link, tool } from "../ui/buttons.js";
import { div, h } from "../ui/elements.js";
import { useLayoutEffect, useMemo, useStore } from "../ui/hooks.js";
import { useHosted } from "../ui/hosting.js";
import { openHowToPlay } from "../ui/how-to-play.js";
import { tapToSkip } from "../ui/motion.js";
import { tableBar } from "../ui/table-parts.js";
import { clearError } from "../ui/toasts.js";
import { useBar } from "./barred.js";
import { savedTable, startPlay } from "./play.js";
import { loadHand } from "./requests.js";

/** @type {View} */
export async function houseScreen(signal, gameId) {
  const [game] = await Promise.all([
    loadGame(gameId, signal),
    loadWallet(signal),
    refreshProfile(),
  ]);
  if (game.format !== "house") return notFoundScreen();
  const id = activeIn(game.id)?.id ?? savedTable(game.id).get().hand;
  /** @param {unknown} error */
  const forget = (error) => (failedWith(error, "not_found") ? null : Promise.reject(error));
  const [module, hand] = await Promise.all([
    openTable(game, signal),
    id ? loadHand(game.id, id, { signal }).catch(forget) : null,
  ]);
  const play = startPlay(game, module, hand, signal);
  tapToSkip(play.table.stage, signal);
  return h(HouseScreen, { game, play });
}

/** @param {{game: Game, play: ReturnType<typeof startPlay>}} props */
function HouseScreen({ game, play: { table, dock, hasHand } }) {
  const bar = useBar(game, useStore(hasHand));
  const parts = useMemo(() => [table.stage, dock], []);
  // Ends whatever the table drew there with Preact.
  useLayoutEffect(() => () => render(null, dock), []);
  useLayoutEffect(() => {
    dock.hidden = Boolean(bar);
    // A refusal that told of it must not outlast it.
    return () => void (bar && clearError());
  }, [bar?.headline]);
  return h(
    "div",
    { class: "play house", "data-table": game.id, ref: useHosted(parts) },
    tableBar(
      game.name,
      "Play money",
      div("narrow-only", h(WalletLink, {})),
      tool("help", "How to play", () => openHowToPlay(game)),
    ),
    h("div", { class: "side", ref: useHosted(table.side) }),
    bar &&
      h(
        "section",
        { class: "dock", "aria-label": "Your move" },
        h(
          "div",
          { class: "prompt", role: "alert", tabIndex: 0 },
          h("h2", {}, bar.headline),
          h("p", {}, bar.reason),
        ),
        div("moves", link("Go to the lobby", "/")),
      ),
  );
}
