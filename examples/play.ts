// Plays a hand of Caribbean Stud and a match of Hold'em, with types generated from openapi.yaml.
//
//     npm ci && npm run types && npm run example -- http://127.0.0.1:8000

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { api, ok, signUp, type Schemas } from "./client.js";

/** Our own randomness for a deck that the server has already committed to. */
const seedFor = (commitment: string) => ({
  commitment,
  client_seed: randomBytes(16).toString("hex"),
});

/** Gives the coins won. */
async function playStud(): Promise<number> {
  const stud = "/v1/games/caribbean-stud";
  const { next_commitment } = await ok(api.GET(`${stud}/next-deal`));
  const body = { ante: 100, ...seedFor(next_commitment) };
  const { id, turn, table } = await ok(api.POST(`${stud}/hands`, { body }));
  if (turn === null || table === null) return 0; // A malfunction voided the hand.

  const params = { path: { id } };
  const { best } = await ok(api.GET(`${stud}/hands/{id}/advice`, { params }));
  assert.ok(best === "bet" || best === "fold"); // An enumeration in an answer may grow.
  const { result } = await ok(
    api.POST(`${stud}/hands/{id}/actions`, { params, body: { turn, type: best } }),
  );
  console.log(`Stud: ${table.player_cards.join(" ")}, ${best}. ${result?.explanation ?? "Void."}`);
  return result?.net ?? 0;
}

/** Gives the coins won, by checking and calling against two computers. */
async function playHoldem(): Promise<number> {
  const rooms = "/v1/games/holdem/rooms";
  let room = await ok(api.POST(rooms, { body: { seats: 3 } }));
  const path = { id: room.id };
  // Every answer is the whole room, and with `after` it also has the events since our last one.
  const params = () => ({ path, query: { after: room.cursor } });
  const seeded = () => ({ params: params(), body: seedFor(room.next_commitment) });

  room = await ok(api.POST(`${rooms}/{id}/ready`, seeded()));
  room = await ok(api.POST(`${rooms}/{id}/start`, { params: params() }));
  for (;;) {
    room.events.forEach(report);
    const { hand, match, seats, status, you } = room;
    const mine = match?.standings?.find(({ seat }) => seat === you);
    if (match && mine) return mine.stack - match.buy_in;

    const move = hand?.legal_actions.find(
      (offer) => offer.type === "check" || offer.type === "call",
    );
    if (move && hand?.turn) {
      const body = { ...move, turn: hand.turn };
      room = await ok(api.POST(`${rooms}/{id}/actions`, { params: params(), body }));
    } else if (status === "review" && !seats.some(({ seat, ready }) => seat === you && ready)) {
      room = await ok(api.POST(`${rooms}/{id}/next-hand`, seeded()));
    } else {
      const query = { after: room.cursor, wait: 25 };
      room = await ok(api.GET(`${rooms}/{id}`, { params: { path, query } }));
    }
  }
}

/** Events are a union on `type`. Ignore the ones that you do not know: releases add more. */
function report(event: Schemas["HoldemEvent"]): void {
  if (event.type === "cards_dealt") console.log(`Hold'em: ${event.cards.join(" ")}`);
  if (event.type !== "pot_awarded") return;
  for (const { seat, amount } of event.winners) console.log(`  seat ${seat} wins ${amount}`);
}

await signUp();
const before = await ok(api.GET("/v1/wallet"));
const won = (await playStud()) + (await playHoldem());
const after = await ok(api.GET("/v1/wallet"));
console.log(`Wallet: ${before.balance} before, ${after.balance} after.`);
if (after.balance !== before.balance + won) throw new Error(`The games paid ${won}.`);
