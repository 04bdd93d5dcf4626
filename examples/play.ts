// Plays a hand of Caribbean Stud and a match of Hold'em.
//
//     npm ci && npm run types && npm run example -- http://127.0.0.1:8000

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { Casino, type Schemas } from "casino-tables-client";

const casino = new Casino({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

/** Our own randomness for a deck that the server has already committed to. */
const seedFor = (commitment: string) => ({
  commitment,
  client_seed: randomBytes(16).toString("hex"),
});

/** Gives the coins won. */
async function playStud(): Promise<number> {
  const stud = "/v1/games/caribbean-stud";
  const { next_commitment } = await casino.get(`${stud}/next-deal`);
  const body = { ante: 100, ...seedFor(next_commitment) };
  const { id, turn, table } = await casino.post(`${stud}/hands`, { body });
  if (turn === null || table === null) return 0; // A malfunction voided the hand.

  const path = { id };
  const { best } = await casino.get(`${stud}/hands/{id}/advice`, { path });
  const type = best === "bet" ? "bet" : "fold"; // An enumeration in an answer may grow.
  const { result } = await casino.post(`${stud}/hands/{id}/actions`, {
    path,
    body: { turn, type },
  });
  console.log(`Stud: ${table.player_cards.join(" ")}, ${type}. ${result?.explanation ?? "Void."}`);
  return result?.net ?? 0;
}

/** Gives the coins won, by checking and calling against two computers. */
async function playHoldem(): Promise<number> {
  const room = await casino.post("/v1/games/holdem/rooms", { body: { seats: 3 } });
  const table = casino.followRoom(room);
  await table.post("ready", seedFor(room.next_commitment));
  await table.post("start");

  for await (const { events, hand, match, next_commitment, seats, status, you } of table) {
    events.forEach(report);
    const mine = match?.standings?.find(({ seat }) => seat === you);
    if (match && mine) return mine.stack - match.buy_in;

    const move = hand?.legal_actions.find(
      (offer) => offer.type === "check" || offer.type === "call",
    );
    if (move && hand?.turn) {
      await table.post("actions", { ...move, turn: hand.turn });
    } else if (status === "review" && !seats.some(({ seat, ready }) => seat === you && ready)) {
      await table.post("next-hand", seedFor(next_commitment));
    }
  }
  return assert.fail("The room was closed.");
}

/** Events are a union on `type`. Ignore the ones that you do not know: releases add more. */
function report(event: Schemas["HoldemEvent"]): void {
  if (event.type === "cards_dealt") console.log(`Hold'em: ${event.cards.join(" ")}`);
  if (event.type !== "pot_awarded") return;
  for (const { seat, amount } of event.winners) console.log(`  seat ${seat} wins ${amount}`);
}

await casino.signUp({ name: `Example ${randomBytes(4).toString("hex")}` });
const before = await casino.get("/v1/wallet");
const won = (await playStud()) + (await playHoldem());
const after = await casino.get("/v1/wallet");
console.log(`Wallet: ${before.balance} before, ${after.balance} after.`);
assert.equal(after.balance, before.balance + won);
