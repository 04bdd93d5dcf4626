// The terms of a listed room or of a club's table, before the player takes a seat there.

import { activeIn } from "../core/wallet.js";
import { AdultTick, stateAdulthood } from "../rooms/adults.js";
import {
  enterRoom,
  GIVES_UP_SEAT,
  preloadRoom,
  priceOfJoining,
  SeatedElsewhere,
  seatIn,
  whoIsAtTheTable,
} from "../rooms/entering.js";
import { termsList } from "../rooms/terms.js";
import { submitButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h, p } from "../ui/elements.js";
import { Form } from "../ui/forms.js";
import { useWallet } from "../ui/hooks.js";

/** @typedef {import("./offers.js").OpenTable} OpenTable */
/** @typedef {import("./offers.js").Offered} Offered */

/** @type {(open: OpenTable, offered: Offered) => void} */
export function openJoinDialog(open, offered) {
  preloadRoom(offered.game);
  openDialog("Join the table?", h(Join, { open, ...offered }));
}

/** @param {Offered & {open: OpenTable}} props */
function Join({ open, game, table }) {
  useWallet();
  const { id, players, terms, seats, under_way } = open;
  const [active, place] = [activeIn(game.id), { listed: !open.club_id, club_id: open.club_id }];
  // Not the seat that is being taken here, which the wallet may hear of first.
  const seat = seatIn(game);
  if (seat && seat.id !== id) return h(SeatedElsewhere, { game, seat });

  /** @param {Json} values */
  async function join({ adult }) {
    if (adult) await stateAdulthood();
    await enterRoom({ game: game.id, id, listed: place.listed }, "join");
  }

  return h(
    Form,
    { submit: join },
    p(
      "",
      `${whoIsAtTheTable(players, game, seats)} `,
      priceOfJoining(terms, under_way),
      active?.left && active.id !== id && ` ${GIVES_UP_SEAT}`,
    ),
    place.listed && h(AdultTick, {}),
    termsList(terms, table, place, game),
    submitButton("Take a seat"),
  );
}
