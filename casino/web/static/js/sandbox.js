// The sandbox's banner, and its controls for the next deal, the wallet, the clock and malfunctions.

import { api, gameApi } from "./core/api.js";
import { coins, phrase } from "./core/format.js";
import { gameNamer, loadGames } from "./core/games.js";
import { currentPath } from "./core/router.js";
import { session } from "./core/session.js";
import { loadWallet } from "./core/wallet.js";
import { isCard } from "./generic/layout.js";
import { syncClock } from "./ui/clock.js";
import { button, field, form, openDialog } from "./ui/controls.js";
import { byId, div, fill, h, p } from "./ui/dom.js";
import { notify, showError } from "./ui/notices.js";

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
  const dialog = openDialog(
    "Sandbox",
    p("hint", "This casino is for testing, and nothing in it counts."),
    wallet && section("Next deal", nextDeal(games, sandbox.scenarios, done)),
    wallet && section("Wallet", setWallet(wallet.balance, done)),
    section("Clock", clock(sandbox.now)),
    wallet
      ? section("Malfunction", malfunctions(wallet.active, gameNamer(games), done))
      : p("hint", "Sign in as a player to stack a deck, set a wallet or cause a malfunction."),
  );
}

/**
 * @param {string} title
 * @param {Child} content
 */
const section = (title, content) => div("sandbox-part", h("h3", {}, title), content);

/** @param {string} label */
const submit = (label) => h("button", { class: "button" }, label);

/**
 * @param {Game[]} games
 * @param {Schemas["Sandbox"]["scenarios"]} scenarios
 * @param {Done} done
 */
function nextDeal(games, scenarios, done) {
  const here = currentPath().split("/")[2];
  const options = games.map(({ id, name }) =>
    h("option", { value: id, selected: id === here }, name),
  );
  const game = h("select", { onchange: listScenarios }, options);
  const scenario = h("select", { onchange: describe });
  const cards = h("input", {
    placeholder: "As Kd 10c",
    autocapitalize: "off",
    autocomplete: "off",
  });
  const detail = div("");

  function listScenarios() {
    const named = (scenarios[game.value] ?? []).map(({ name }) =>
      h("option", { value: name }, phrase(name)),
    );
    fill(scenario, named, h("option", { value: "" }, "Cards of my choice"));
    describe();
  }

  function describe() {
    const chosen = scenarios[game.value]?.find(({ name }) => name === scenario.value);
    const hint = "The front of the deck, in the order of dealing. The rest stays shuffled.";
    fill(detail, chosen ? p("hint", chosen.description) : field("Cards", cards, hint));
  }

  async function stack() {
    const choice = scenario.value
      ? { scenario: scenario.value }
      : { cards: parseCards(cards.value) };
    const invalid = choice.cards?.find((code) => !isCard(code));
    if (invalid || choice.cards?.length === 0) {
      const what = invalid ? `“${invalid}” is not a card. ` : "";
      return notify(`${what}Write each card as a rank and a suit, such as As Kd 10c.`, "trouble");
    }
    await api("put", "/v1/sandbox/next-deal", { body: { game: game.value, ...choice } });
    done("The next deal is stacked.");
  }

  listScenarios();
  return form(
    stack,
    field("Game", game),
    field("Scenario", scenario),
    detail,
    submit("Stack the deck"),
  );
}

/** @param {string} typed In any case, and with 10 or T. */
const parseCards = (typed) =>
  (typed.match(/[^\s,]+/g) ?? []).map((word) =>
    word.replace(/^(10|[2-9tjqka])([cdhs])$/i, (_, rank, suit) => {
      return rank.replace("10", "T").toUpperCase() + suit.toLowerCase();
    }),
  );

/**
 * @param {number} balance
 * @param {Done} done
 */
function setWallet(balance, done) {
  const props = { type: "number", inputmode: "numeric", min: 0, required: true, value: balance };
  const input = h("input", props);
  async function set() {
    const after = await api("put", "/v1/sandbox/wallet", {
      body: { balance: input.valueAsNumber },
    });
    done(`Your balance is now ${coins(after.balance)}.`);
  }
  return form(set, field("Balance", input), submit("Set the balance"));
}

/** @param {string} first */
function clock(first) {
  const time = h("p", { role: "status" });

  /** @param {string} now */
  function show(now) {
    syncClock(now);
    fill(time, `It is ${TIME.format(new Date(now))} here.`);
  }

  const steps = Object.entries(CLOCK_STEPS).map(([name, advance_seconds]) => {
    async function advance() {
      show((await api("post", "/v1/sandbox/clock", { body: { advance_seconds } })).now);
    }
    return button(`+ ${name}`, advance, "small");
  });
  show(first);
  return [time, div("row", steps), p("hint", "It moves for everyone, and never back.")];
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
