// Never run. It must compile, and each line that expects an error must have one.

import { failedWith, type Casino } from "casino-tables-client";

export async function mistakes(casino: Casino, error: unknown) {
  // @ts-expect-error No such path.
  await casino.get("/v1/nothing");
  // @ts-expect-error That path takes no POST.
  await casino.post("/v1/wallet");
  // @ts-expect-error The path's `id` is missing.
  await casino.get("/v1/me/hands/{id}");
  const review = await casino.get("/v1/me/hands/{id}/review", { path: { id: "" } });
  // @ts-expect-error A choice that was free has no price.
  review.decisions.map((decision) => decision.price.toFixed());
  // @ts-expect-error A player may have no hands for chips.
  (await casino.get("/v1/me/review")).games.map((game) => game.chips.net);
  // @ts-expect-error The body is missing.
  await casino.post("/v1/games/holdem/rooms", {});
  // @ts-expect-error No such parameter.
  await casino.get("/v1/wallet", { query: { before: "1" } });
  // @ts-expect-error No such code.
  failedWith(error, "stale_trun");
  if (failedWith(error, "stale_turn")) error.code satisfies "stale_turn";

  const room = await casino.post("/v1/games/holdem/rooms", { body: { seats: 2 } });
  const table = casino.followRoom(room);
  await table.post("actions", { type: "fold", turn: "" });
  // @ts-expect-error A raise needs `to`.
  await table.post("actions", { type: "raise", turn: "" });
  // @ts-expect-error An action needs a body.
  await table.post("actions");
  // @ts-expect-error Its answer has no cursor to wait for.
  await table.post("leave");

  const unlisted = casino.followRoom(await casino.game("cut").post("/rooms"));
  await unlisted.post("actions", { type: "cut", at: 26 });
}
