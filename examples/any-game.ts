// Plays games that it has never heard of, from the lobby's links and schemas and `legal_actions`.
//
//     node build/examples/any-game.js http://127.0.0.1:8000 [GAME...]

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import { api, baseUrl, bearer, ok, signUp, type Schemas } from "./client.js";

type Json = Record<string, unknown>;
type Game = Schemas["Game"];

// The host's part of a hand and of a room is the same in every game.
type Hand = Pick<
  Schemas["UnknownPastHand"],
  "id" | "turn" | "legal_actions" | "layout" | "explanation"
>;
type Room = Omit<Schemas["HoldemRoom"], "game" | "hand" | "events"> & { hand: Hand | null };

interface Operation<Answer> {
  parameters: { path?: { id: string }; query?: { after: number; wait: number } };
  requestBody?: { content: { "application/json": Json } };
  responses: {
    200: { content: { "application/json": Answer } };
    default: { content: { "application/problem+json": Schemas["Problem"] } };
  };
}
/** Paths that come from `links`, and so are in no spec. */
type Linked<Answer> = Record<string, Record<"get" | "post", Operation<Answer>>>;

const hands = createClient<Linked<Hand>>({ baseUrl });
const rooms = createClient<Linked<Room>>({ baseUrl });

function link(game: Game, name: string): string {
  return game.links[name] ?? assert.fail(`${game.name} has no link called ${name}.`);
}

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
function choose(game: Game, hand: Hand): Json {
  const offer = hand.legal_actions[Math.floor(Math.random() * hand.legal_actions.length)];
  const type = String(offer?.type);
  draw(hand);
  console.log(`> ${hand.layout?.actions[type] ?? type}`);
  return { ...fillForm(game.action_schemas[type], offer), type, turn: hand.turn };
}

/** A game that brings its own table to the page may have no `layout`. */
function draw({ layout, explanation }: Hand): void {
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
  let hand = await ok(hands.POST(link(game, "hands"), { body: fillForm(options) }));
  const params = { path: { id: hand.id } };
  while (hand.turn !== null) {
    hand = await ok(hands.POST(link(game, "actions"), { params, body: choose(game, hand) }));
  }
  draw(hand);
  return hand.explanation?.net ?? 0;
}

/** Gives the coins won in one match against computers. */
async function playRoom(game: Game, seats: number, terms: Json): Promise<number> {
  const body = { seats, terms: fillForm(terms) };
  let room = await ok(rooms.POST(link(game, "rooms"), { body }));
  const path = { id: room.id };
  const post = (name: string, body: Json = {}) =>
    ok(rooms.POST(link(game, name), { params: { path }, body }));

  await post("ready");
  room = await post("start");
  for (;;) {
    const { hand, match, seats, status, you } = room;
    const result = match?.standings?.find(({ seat }) => seat === you);
    if (result) {
      if (hand) draw(hand);
      await rooms.POST(link(game, "leave"), { params: { path } });
      return result.net ?? 0;
    }
    if (hand?.legal_actions.length) {
      room = await post("actions", choose(game, hand));
    } else if (status === "review" && !seats.some(({ seat, ready }) => seat === you && ready)) {
      if (hand) draw(hand);
      room = await post("next_hand");
    } else {
      const query = { after: room.cursor, wait: 25 };
      room = await ok(rooms.GET(link(game, "room"), { params: { path, query } }));
    }
  }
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
  const { items } = await ok(api.GET("/v1/me/hands", { params: { query: { game } } }));
  assert.ok(items.length > 0, "The history has no hand.");
  for (const { id } of items) {
    const replay = await ok(api.GET("/v1/me/hands/{id}/replay", { params: { path: { id } } }));
    assert.equal(replay.game, game);
  }
  const after = await ok(api.GET("/v1/wallet", { params: { query: { after: before.cursor } } }));
  assert.deepEqual(new Set(after.entries.map((entry) => entry.game)), new Set([game]));
  assert.equal(after.balance, before.balance + won);
  assert.deepEqual((await ok(api.GET("/v1/me"))).active, []);
  console.log(`Net ${won}. Hands in the history: ${items.length}.\n`);
}

const token = await signUp();
for (const client of [hands, rooms]) client.use(bearer(token));
const lobby = (await ok(api.GET("/v1/games"))).items.filter((game) => game.enabled);
const asked = process.argv.slice(3);
for (const id of asked.length ? asked : lobby.map((game) => game.id)) {
  const game = lobby.find((each) => each.id === id) ?? assert.fail(`No game ${id} is open.`);
  console.log(`${game.name}: ${game.summary}`);
  const before = await ok(api.GET("/v1/wallet"));
  await lookBack(id, await play(game), before);
}
