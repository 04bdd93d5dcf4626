// Sitting down at one of the house's tables: the buy-in and all else that it takes, in one dialog.

import { ApiError, failedWith, gameApi, isRetryable } from "../core/api.js";
import { isolated, listed } from "../core/format.js";
import { closedMessage } from "../core/games.js";
import { InputError } from "../core/input.js";
import { navigate, screenSignal } from "../core/router.js";
import { refreshProfile, useGame } from "../core/standing.js";
import { randomHex } from "../core/util.js";
import { activeIn, loadWallet } from "../core/wallet.js";
import { AdultTick, stateAdulthood } from "../rooms/adults.js";
import { POST, WAIT } from "../rooms/blinds.js";
import { allowedInWords, AmountField, startChoice } from "../rooms/buy-in-fields.js";
import {
  GIVES_UP_SEAT,
  loadRoomCode,
  preloadRoom,
  SeatedElsewhere,
  seatIn,
} from "../rooms/entering.js";
import { button, submitButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h, p } from "../ui/elements.js";
import { Form } from "../ui/forms.js";
import { useLayoutEffect, useRef, useState, useWallet } from "../ui/hooks.js";
import { notify } from "../ui/toasts.js";
import { companyAt, loadLobby } from "./offers.js";

/** The suggested buy-in leaves most of a wallet for another night. */
const SHARE_OF_WALLET = 1 / 4;

/** @typedef {import("./offers.js").HouseTable} HouseTable */
/** @typedef {import("./offers.js").Offered} Offered */
/** @typedef {{amount: number, post_blind?: boolean}} Purchase */

/** @type {(house: HouseTable, offered: Offered) => void} */
export function openSitDialog(house, { game, table }) {
  preloadRoom(game);
  const title = table.stakesInWords(house.stakes);
  openDialog(title, (close) => h(Sit, { house, game, close }), "deliberately");
}

/** @type {(id: string, offered: Offered) => VNode} For someone who has left a house table. */
export function sitAgainButton(id, offered) {
  async function open() {
    const [{ house_tables }] = await Promise.all([loadLobby(screenSignal()), refreshProfile()]);
    const house = house_tables.find((each) => each.id === id && each.game === offered.game.id);
    if (!house) throw new InputError("The house has no table at those stakes just now.");
    openSitDialog(house, offered);
  }
  return button("Sit again", open);
}

/** @type {(range: Schemas["Range"], balance: number) => number} */
function suggested({ least, most }, balance) {
  const share = Math.floor((balance * SHARE_OF_WALLET) / 100) * 100;
  return Math.max(least, Math.min(most, share));
}

/** @param {{house: HouseTable, game: Game, close: () => void}} props */
function Sit({ house, game, close }) {
  const [wallet, active, { terms }] = [useWallet(), activeIn(game.id), house];
  const [range, setRange] = useState(house.you_may_buy);
  const [typed, setTyped] = useState(String(suggested(range, wallet?.balance ?? 0)));
  const [start, setStart] = useState(WAIT);
  /** The request that has had no answer, and so may have seated them. */
  const unanswered = useRef(/** @type {{body: Purchase, key: string} | null} */ (null));
  const [visit] = useState(screenSignal);
  const latest = useGame(game);

  /** @param {string} id */
  function enter(id) {
    unanswered.current = null;
    if (visit.aborted) notify("You have a seat. Go back to your table from the lobby.");
    else navigate(`/room/${game.id}/${id}`);
  }

  // The wallet shows the seat even if the answer is lost.
  const seat = seatIn(game);
  useLayoutEffect(() => void (seat?.kind === "room" && unanswered.current && enter(seat.id)));
  const isOpen = useRef(true);
  useLayoutEffect(() => () => void (isOpen.current = false), []);

  /** @type {(purchase: Purchase, adult?: boolean) => Promise<void>} */
  async function sit(purchase, adult) {
    if (adult) await stateAdulthood();
    // Someone who gave up while the code was loading must not be charged once it arrives.
    if (!(await loadRoomCode()) || !isOpen.current) return;
    const earlier = unanswered.current;
    const isRepeat = earlier && JSON.stringify(earlier.body) === JSON.stringify(purchase);
    const request = (unanswered.current = isRepeat
      ? earlier
      : { body: purchase, key: randomHex() });
    const path = { id: house.id };
    try {
      const room = await gameApi(game.id, "post", "/house-tables/{id}/seat", { path, ...request });
      if (unanswered.current) enter(room.id);
    } catch (error) {
      if (!unanswered.current) return;
      if (!(error instanceof ApiError) || isRetryable(error)) throw error;
      const seatedIn = error.problem.code === "already_seated" && error.problem.room_id;
      if (earlier && seatedIn) return enter(seatedIn);
      unanswered.current = null;
      await explain(error);
    }
  }

  /** @param {ApiError} error Throws it in the player's words, unless the dialog now shows it. */
  async function explain(error) {
    const { least, most, reason } = error.problem;
    if (failedWith(error, "already_seated")) await loadWallet();
    if (seatIn(game)) return;
    if (failedWith(error, "adults_only")) await refreshProfile();
    if (failedWith(error, "buy_in_out_of_range") && least && most) {
      setRange({ least, most });
      setTyped(String(suggested({ least, most }, wallet?.balance ?? 0)));
      throw new InputError(`Nothing was paid. ${allowedInWords({ least, most }, terms)}`, "amount");
    }
    if (!failedWith(error, "room_unavailable")) throw error;
    throw new InputError(
      reason === "finishing"
        ? "The hand that you left at these stakes is still being played. Try again when it ends, in a moment."
        : "That table has just filled, and nothing was paid. Try again for a seat at the next.",
    );
  }

  if (seat && !unanswered.current) return h(SeatedElsewhere, { game, seat });
  const another = button("Choose another table", () => close());
  if (!latest.enabled) return [p("closed", closedMessage(latest)), another];
  const isShort = wallet !== null && wallet.balance < range.least && !unanswered.current;
  const offersPost = companyAt(house) > 0 && game.rules.dead_blinds;
  const post_blind = (offersPost && start === POST) || undefined;
  return h(
    Form,
    { submit: ({ amount, adult }) => sit({ amount, post_blind }, adult), class: "sit" },
    p("", companyInWords(house), active?.left && ` ${GIVES_UP_SEAT}`),
    !isShort && h(AdultTick, {}),
    h(AmountField, { range, terms, typed, setTyped, offersSizes: true }),
    !isShort && offersPost && startChoice(terms, start, setStart),
    isShort ? another : submitButton("Buy in and play"),
  );
}

/** @param {HouseTable} house */
function companyInWords(house) {
  const names = house.players.map(({ name }) => isolated(name));
  if (companyAt(house)) return `You join ${listed(names)}.`;
  return "You are dealt in at once. Computers play until people come.";
}
