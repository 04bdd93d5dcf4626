// Reads the staff's lists and reports for games that have been played, listed in the spec or not.
//
//     STAFF_TOKEN=... node build/examples/back-office.js http://127.0.0.1:8000 GAME...

import assert from "node:assert/strict";
import { Casino, type Schemas } from "casino-tables-client";

const casino = new Casino({
  baseUrl: process.argv[2] ?? "http://127.0.0.1:8000",
  token: process.env.STAFF_TOKEN ?? assert.fail("Set STAFF_TOKEN to an operator's token."),
});

/** A listed game narrows to its exact types. Any other has only what all games share. */
function describe(hand: Schemas["AuditHand"]): string {
  switch (hand.game) {
    case "holdem":
      return `${hand.result?.pots.length ?? 0} pot(s)`;
    case "caribbean-stud":
      return hand.result?.outcome ?? "void";
    default:
      return hand.explanation.headline;
  }
}

for (const game of process.argv.slice(3)) {
  const { name } = await casino.get("/v1/games/{game}", { path: { game } });
  const { items } = await casino.get("/v1/audit/hands", { query: { game, limit: 1 } });
  const latest = items[0] ?? assert.fail(`Nobody has played ${game}.`);
  const path = { id: latest.id };
  const replay = await casino.get("/v1/audit/hands/{id}/replay", { path });
  assert.equal(replay.game, game);
  console.log(`${name}. Latest hand: ${describe(latest)}, in ${replay.steps.length} steps.`);

  const report = { query: { game }, timeout: 120 }; // It reads the whole log.
  const returns = await casino.get("/v1/audit/returns", report);
  for (const { paid, wagered } of returns.items) console.log(`  Paid ${paid} of ${wagered}.`);
  const shuffles = await casino.get("/v1/audit/shuffles", report);
  const transfers = await casino.get("/v1/audit/transfers", report);
  console.log(`  Decks tested: ${shuffles.hands}. Pairs flagged: ${transfers.flagged_pairs}.`);
}

const open = await casino.get("/v1/operator/hands");
console.log(`Open hands: ${open.items.map((hand) => hand.game).join(", ") || "none"}.`);
assert.ok((await casino.get("/v1/audit/reconciliation")).balanced, "The books do not balance.");
