// The sandbox's banner, and its controls for the next deal, the wallet, the clock and malfunctions.

import { api, gameApi } from "./core/api.js";
import { coins, phrase } from "./core/format.js";
import { gameNamer, loadGames } from "./core/games.js";
import { InputError } from "./core/input.js";
import { currentPath } from "./core/router.js";
import { session } from "./core/session.js";
import { loadWallet } from "./core/wallet.js";
import { isCard } from "./generic/layout.js";
import { button, submitButton } from "./ui/buttons.js";
import { syncClock } from "./ui/countdown.js";
import { openDialog } from "./ui/dialog.js";
import { div, h, p } from "./ui/elements.js";
import { byId } from "./ui/focus.js";
import { Field, Form, NumberField } from "./ui/forms.js";
import { useState } from "./ui/hooks.js";
import { notify, showError } from "./ui/toasts.js";

const CLOCK_STEPS = { "10 seconds": 10, "1 minute": 60, "1 hour": 3600, "1 day": 86_400 };
const TIME = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "medium" });

/** @typedef {(news: string) => void} Done Closes the panel, so that the player sees the effect. */

async function openControls() {
  const [sandbox, games, wallet] = await Promise.all([
    api("get", "/v1/sandbox"),
    loadGames(),
    session() && loadWallet(),
  ]);
  /** @type {Done} */
  const done = (news) => void (dialog.close(), notify(news));
  syncClock(sandbox.now);
  const dialog = openDialog("Sandbox", [
    p("hint", "This casino is for testing, and nothing in it counts."),
    wallet && section("Next deal", h(NextDeal, { games, scenarios: sandbox.scenarios, done })),
    wallet && section("Wallet", setWallet(wallet.balance, done)),
    section("Clock", h(Clock, { first: sandbox.now })),
    wallet
      ? section("Malfunction", malfunctions(wallet.active, gameNamer(games), done))
      : p("hint", "Sign in as a player to stack a deck, set a wallet or cause a malfunction."),
  ]);
}

/**
 * @param {string} title
 * @param {Content} content
 */
const section = (title, content) => div("sandbox-part", h("h3", {}, title), content);

/** @param {{games: Game[], scenarios: Schemas["Sandbox"]["scenarios"], done: Done}} props */
function NextDeal({ games, scenarios, done }) {
  const here = games.find(({ id }) => id === currentPath().split("/")[2]) ?? games.at(0);
  const [game, setGame] = useState(here?.id ?? "");
  const [picked, setPicked] = useState(/** @type {string | null} */ (null));
  const named = scenarios[game] ?? [];
  const chosen = picked === null ? named.at(0) : named.find(({ name }) => name === picked);

  /** @param {Json} values */
  async function stack({ scenario, cards }) {
    const body = { game, ...(scenario ? { scenario } : { cards }) };
    await api("put", "/v1/sandbox/next-deal", { body });
    done("The next deal is stacked.");
  }

  return h(
    Form,
    { submit: stack },
    h(
      Field,
      {
        name: "game",
        label: "Game",
        as: "select",
        value: game,
        onInput: (event) => (setGame(event.currentTarget.value), setPicked(null)),
      },
      games.map(({ id, name }) => h("option", { value: id }, name)),
    ),
    h(
      Field,
      {
        name: "scenario",
        label: "Scenario",
        as: "select",
        hint: chosen?.description,
        value: chosen?.name ?? "",
        onInput: (event) => setPicked(event.currentTarget.value),
      },
      named.map(({ name }) => h("option", { key: name, value: name }, phrase(name))),
      h("option", { value: "" }, "Cards of my choice"),
    ),
    !chosen &&
      h(Field, {
        name: "cards",
        label: "Cards",
        hint: "The front of the deck, in the order of dealing. The rest stays shuffled.",
        placeholder: "As Kd 10c",
        autocapitalize: "off",
        autocomplete: "off",
        parse: readCards,
      }),
    submitButton("Stack the deck", ""),
  );
}

/** @param {string} typed In any case, and with 10 or T. */
function readCards(typed) {
  const cards = (typed.match(/[^\s,]+/g) ?? []).map((word) =>
    word.replace(/^(10|[2-9tjqka])([cdhs])$/i, (_, rank, suit) => {
      return rank.replace("10", "T").toUpperCase() + suit.toLowerCase();
    }),
  );
  const invalid = cards.find((code) => !isCard(code));
  if (cards.length && !invalid) return cards;
  const what = invalid ? `“${invalid}” is not a card. ` : "";
  throw new InputError(`${what}Write each card as a rank and a suit, such as As Kd 10c.`);
}

/**
 * @param {number} now
 * @param {Done} done
 */
function setWallet(now, done) {
  /** @param {Json} values */
  async function submit({ balance }) {
    const after = await api("put", "/v1/sandbox/wallet", { body: { balance } });
    done(`Your balance is now ${coins(after.balance)}.`);
  }
  const box = h(NumberField, { name: "balance", label: "Balance", defaultValue: coins(now) });
  return h(Form, { submit }, box, submitButton("Set the balance", ""));
}

/** @param {{first: string}} props */
function Clock({ first }) {
  const [time, setTime] = useState(first);
  const steps = Object.entries(CLOCK_STEPS).map(([name, advance_seconds]) => {
    async function advance() {
      const { now } = await api("post", "/v1/sandbox/clock", { body: { advance_seconds } });
      syncClock(now);
      setTime(now);
    }
    return button(`+ ${name}`, advance, "small");
  });
  return [
    h("p", { role: "status" }, `It is ${TIME.format(new Date(time))} here.`),
    div("row", steps),
    p("hint", "It moves for everyone, and never back."),
  ];
}

/**
 * @param {Schemas["Activity"][]} active
 * @param {(id: string) => string} gameName
 * @param {Done} done
 */
function malfunctions(active, gameName, done) {
  /** @param {Schemas["Activity"]} activity */
  async function cause({ game, kind, id }) {
    const room = kind === "room" && (await gameApi(game, "get", "/rooms/{id}", { path: { id } }));
    if (room && room.hand?.status !== "open") {
      return notify("No hand is being played there just now.", "trouble");
    }
    await api("post", "/v1/sandbox/malfunctions", {
      body: { hand_id: room ? (room.hand?.id ?? "") : id },
    });
    done("A malfunction voided your hand.");
  }
  const playing = active.filter((each) => each.kind === "hand" || each.playing);
  if (!playing.length) return p("hint", "Start a hand, and you can have a fault void it.");
  return playing.map((each) =>
    button(`Void my hand of ${gameName(each.game)}`, () => cause(each), "danger"),
  );
}

let opening = false;

byId("sandbox").addEventListener("click", async () => {
  if (opening) return;
  opening = true;
  await openControls().catch(showError);
  opening = false;
});

// The sandbox's clock may be far ahead of this device's, and an auditor's Today must follow it.
api("get", "/v1/sandbox", { once: true }).then(
  ({ now }) => syncClock(now),
  () => null,
);
