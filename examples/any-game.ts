// Plays games that it has never heard of, from the lobby's schemas and `legal_actions`.
//
//     node build/examples/any-game.js http://127.0.0.1:8000 [GAME...]

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { Casino, type AnyHand, type Json, type Schemas } from "casino-tables-client";

type Game = Schemas["Game"];

const casino = new Casino({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

const isObject = (value: unknown): value is Json => typeof value === "object" && value !== null;

/** A value that a JSON Schema allows. A real client would draw a form that starts from it. */
function fill(schema: unknown): unknown {
  if (!isObject(schema)) return null;
  if ("default" in schema) return schema.default;
  if (schema.type === "object") return fillForm(schema);
  const length = Number(schema.minItems ?? schema.minLength ?? 0);
  if (schema.type === "array") return Array.from({ length }, () => fill(schema.items));
  if (Array.isArray(schema.enum)) return schema.enum[0];
  if (schema.type === "string") return "x".repeat(length);
  return schema.type === "boolean" ? false : (schema.minimum ?? 0);
}

/** The required fields. An offer may fix one, or give its least value as `min_NAME`. */
function fillForm(schema: Json = {}, offer: Json = {}): Json {
  const { properties, required } = schema;
  if (!isObject(properties) || !Array.isArray(required)) return {};
  const value = (name: string) => offer[name] ?? offer[`min_${name}`] ?? fill(properties[name]);
  return Object.fromEntries(required.map(String).map((name) => [name, value(name)]));
}

/** Any legal action, at random. */
function choose(game: Game, hand: AnyHand): Json {
  const offer = hand.legal_actions[Math.floor(Math.random() * hand.legal_actions.length)];
  const type = String(offer?.type);
  draw(hand);
  console.log(`> ${hand.layout?.actions[type] ?? type}`);
  return { ...fillForm(game.action_schemas[type], offer), type, turn: hand.turn };
}

/** A game that brings its own table to the page may have no `layout`. */
function draw({ layout, explanation }: AnyHand): void {
  const line = (label: string, seat: number | null, value: string) => {
    console.log(`  ${label}${seat === null ? "" : ` (seat ${seat})`}: ${value}`.trimEnd());
  };
  for (const { label, seat, cards, note } of layout?.rows ?? []) {
    line(label, seat, [...cards.map((card) => card ?? "??"), note].join(" "));
  }
  for (const { label, seat, text } of layout?.facts ?? []) line(label, seat, text);
  for (const { seat, stack } of layout?.stacks ?? []) line("Stack", seat, String(stack));
  if (layout?.prompt) console.log(`  ${layout.prompt}`);
  if (explanation) console.log(`  ${[explanation.headline, ...explanation.lines].join("\n  ")}`);
}

/** Gives the coins won in one hand. */
async function playHouse(game: Game, options: Json): Promise<number> {
  const routes = casino.game(game.id);
  let hand = await routes.post("/hands", { body: fillForm(options) });
  const path = { id: hand.id };
  while (hand.turn !== null) {
    hand = await routes.post("/hands/{id}/actions", { path, body: choose(game, hand) });
  }
  draw(hand);
  return hand.explanation?.net ?? 0;
}

/** Gives the coins won in one match against computers. */
async function playRoom(game: Game, seats: number, terms: Json): Promise<number> {
  const routes = casino.game(game.id);
  const room = await routes.post("/rooms", { body: { seats, terms: fillForm(terms) } });
  const table = casino.followRoom(room);
  await table.post("ready");
  await table.post("start");

  for await (const { hand, match, seats, status, you } of table) {
    const result = match?.standings?.find(({ seat }) => seat === you);
    if (result) {
      if (hand) draw(hand);
      await routes.post("/rooms/{id}/leave", { path: { id: room.id } });
      return result.net ?? 0;
    }
    if (hand?.legal_actions.length) {
      await table.post("actions", choose(game, hand));
    } else if (status === "review" && !seats.some(({ seat, ready }) => seat === you && ready)) {
      if (hand) draw(hand);
      await table.post("next-hand");
    }
  }
  return assert.fail("The room was closed.");
}

function play(game: Game): Promise<number> {
  if ("options_schema" in game && game.options_schema) return playHouse(game, game.options_schema);
  if ("seats" in game && game.seats && game.terms_schema) {
    return playRoom(game, game.seats.least, game.terms_schema);
  }
  throw new Error(`The lobby does not say how to start ${game.name}.`);
}

/** The routes that all games share are in the spec, with a last member for an unknown game. */
async function lookBack(game: string, won: number, before: Schemas["Wallet"]): Promise<void> {
  const { items } = await casino.get("/v1/me/hands", { query: { game } });
  assert.ok(items.length > 0, "The history has no hand.");
  for (const { id } of items) {
    const replay = await casino.get("/v1/me/hands/{id}/replay", { path: { id } });
    assert.equal(replay.game, game);
  }
  const after = await casino.get("/v1/wallet", { query: { after: before.cursor } });
  assert.deepEqual(new Set(after.entries.map((entry) => entry.game)), new Set([game]));
  assert.equal(after.balance, before.balance + won);
  assert.deepEqual((await casino.get("/v1/me")).active, []);
  console.log(`Net ${won}. Hands in the history: ${items.length}.\n`);
}

await casino.signUp({ name: `Example ${randomBytes(4).toString("hex")}` });
const lobby = (await casino.get("/v1/games")).items.filter((game) => game.enabled);
const asked = process.argv.slice(3);
for (const id of asked.length ? asked : lobby.map((game) => game.id)) {
  const game = lobby.find((each) => each.id === id) ?? assert.fail(`No game ${id} is open.`);
  console.log(`${game.name}: ${game.summary}`);
  const before = await casino.get("/v1/wallet");
  await lookBack(id, await play(game), before);
}
