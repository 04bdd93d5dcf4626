// Reads the staff's lists and reports for games that have been played, listed in the spec or not.
//
//     STAFF_TOKEN=... node build/examples/back-office.js http://127.0.0.1:8000 GAME...

import assert from "node:assert/strict";
import { api, bearer, ok } from "./client.js";

async function latestHand(game: string) {
  const { items } = await ok(api.GET("/v1/audit/hands", { params: { query: { game, limit: 1 } } }));
  return items[0] ?? assert.fail(`Nobody has played ${game}.`);
}
// Not the spec's `AuditHand`: openapi-fetch drops a field that is always null from an answer's type.
type AuditHand = Awaited<ReturnType<typeof latestHand>>;

/** A listed game narrows to its exact types. Any other has only what all games share. */
function describe(hand: AuditHand): string {
  switch (hand.game) {
    case "holdem":
      return `${hand.result?.pots.length ?? 0} pot(s)`;
    case "caribbean-stud":
      return hand.result?.outcome ?? "void";
    default:
      return hand.explanation.headline;
  }
}

api.use(bearer(process.env.STAFF_TOKEN ?? assert.fail("Set STAFF_TOKEN to an operator's token.")));

for (const game of process.argv.slice(3)) {
  const params = { query: { game } };
  const { name } = await ok(api.GET("/v1/games/{game}", { params: { path: { game } } }));
  const latest = await latestHand(game);
  const path = { id: latest.id };
  const replay = await ok(api.GET("/v1/audit/hands/{id}/replay", { params: { path } }));
  assert.equal(replay.game, game);
  console.log(`${name}. Latest hand: ${describe(latest)}, in ${replay.steps.length} steps.`);

  const returns = await ok(api.GET("/v1/audit/returns", { params }));
  for (const { paid, wagered } of returns.items) console.log(`  Paid ${paid} of ${wagered}.`);
  const shuffles = await ok(api.GET("/v1/audit/shuffles", { params }));
  const transfers = await ok(api.GET("/v1/audit/transfers", { params }));
  console.log(`  Decks tested: ${shuffles.hands}. Pairs flagged: ${transfers.flagged_pairs}.`);
}

const open = await ok(api.GET("/v1/operator/hands"));
console.log(`Open hands: ${open.items.map((hand) => hand.game).join(", ") || "none"}.`);
assert.ok((await ok(api.GET("/v1/audit/reconciliation"))).balanced, "The books do not balance.");
