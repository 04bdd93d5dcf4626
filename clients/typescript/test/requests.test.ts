import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError, failedWith, isRetryable, NetworkError } from "casino-tables-client";
import { network, settle } from "./network.js";

const GIFTS = "/v1/wallet/gifts";
const outcome = (call: Promise<unknown>) => call.catch((error: unknown) => error);

test("a request has its path, query, token and body", async (t) => {
  const { casino, last } = network(t);
  const request = { path: { id: "a/b" }, query: { after: 0, none: undefined }, body: { n: 1 } };
  const call = casino.game("cut").post("/hands/{id}/actions", request);
  await settle();
  assert.equal(last().url.href, "http://casino.test/v1/games/cut/hands/a%2Fb/actions?after=0");
  assert.equal(last().headers.get("Authorization"), "Bearer secret");
  assert.equal(last().init.body, '{"n":1}');
  await last().answer({ id: "a/b" });
  assert.deepEqual(await call, { id: "a/b" });
});

test("text and empty answers are read as such", async (t) => {
  const { casino, sent } = network(t);
  const calls = Promise.all([casino.get("/v1/log/key"), casino.delete("/v1/tokens/current")]);
  await settle();
  await sent[0]?.respond(new Response("key"));
  await sent[1]?.respond(new Response(null, { status: 204 }));
  assert.deepEqual(await calls, ["key", undefined]);
});

test("every try of a call has one key, and the next call has another", async (t) => {
  const { casino, sent, last, pass, reachable } = network(t);
  const call = casino.post(GIFTS);
  await settle();
  await last().cut();
  await pass(0.3);
  await last().write('{"half an');
  await last().cut();
  await pass(1);
  await last().answer({ balance: 5 });
  assert.deepEqual(await call, { balance: 5 });
  assert.deepEqual(reachable, [false, true]);

  void casino.post(GIFTS);
  await settle();
  const keys = sent.map(({ headers }) => headers.get("Idempotency-Key"));
  assert.match(keys[0] ?? "", /^[0-9a-f]{32}$/);
  assert.deepEqual(
    keys.map((key) => key === keys[0]),
    [true, true, true, false],
  );
});

test("a retry keeps the token that its call began with", async (t) => {
  const { casino, last, pass } = network(t);
  void casino.post(GIFTS);
  await settle();
  casino.token = "another";
  await last().cut();
  await pass(0.3);
  assert.equal(last().headers.get("Authorization"), "Bearer secret");
});

test("a stalled request gets longer each time, and then fails", async (t) => {
  const { casino, sent, pass } = network(t);
  const call = outcome(casino.get("/v1/me"));
  await pass(60);
  assert.deepEqual(
    sent.map(({ at }) => at),
    [0, 4.3, 11.3, 22.3, 38.3],
  );
  assert.ok((await call) instanceof NetworkError);
  assert.ok(sent.every(({ isOpen }) => !isOpen));
});

test("a long poll has its wait on top of the timeout, and a download has no timeout", async (t) => {
  const { casino, sent, pass } = network(t);
  void casino.get("/v1/wallet", { query: { wait: 20 } });
  void casino.download("/v1/me/export");
  await pass(23.9);
  assert.deepEqual(
    sent.map(({ isOpen }) => isOpen),
    [true, true],
  );
  await pass(0.1);
  assert.deepEqual(
    sent.map(({ isOpen }) => isOpen),
    [false, true],
  );
});

for (const [status, code] of [
  [429, "rate_limited"],
  [503, "unavailable"],
] as const) {
  test(`a ${status} is sent again after its Retry-After`, async (t) => {
    const { casino, sent, last, pass } = network(t);
    void casino.post(GIFTS);
    await settle();
    await last().refuse(status, code, { retryAfter: 7 });
    await pass(8);
    assert.deepEqual(
      sent.map(({ at }) => at),
      [0, 7],
    );
  });
}

test("a long Retry-After is left to the caller", async (t) => {
  const { casino, last } = network(t);
  const call = outcome(casino.post(GIFTS));
  await settle();
  await last().refuse(429, "rate_limited", { retryAfter: 900 });
  const error = await call;
  assert.ok(failedWith(error, "rate_limited") && isRetryable(error));
  assert.equal(error.retryAfter, 900);
});

test("a proxy's error page and a hotel's sign-in page are no answer", async (t) => {
  const { casino, sent, last, pass } = network(t);
  const call = casino.get("/v1/me");
  const headers = { "Content-Type": "text/html" };
  for (const status of [502, 200]) {
    await settle();
    await last().respond(new Response("<html>", { status, headers }));
    await pass(1);
  }
  await last().answer({ name: "Ada" });
  assert.deepEqual([await call, sent.length], [{ name: "Ada" }, 3]);
});

test("a refusal is thrown at once, with its code and fields", async (t) => {
  const { casino, last, reachable } = network(t);
  const call = outcome(casino.post(GIFTS));
  await settle();
  await last().refuse(409, "gift_not_due", { next_gift_at: "tomorrow" });
  const error = await call;
  assert.ok(!failedWith(error, "not_found") && !isRetryable(error));
  assert.ok(failedWith(error, "gift_not_due", "on_break"));
  assert.deepEqual(
    [error.status, error.message, error.problem.next_gift_at, error.requestId],
    [409, "Refused: gift_not_due.", "tomorrow", "request-1"],
  );
  assert.deepEqual(reachable, [true]);
});

test("`once` and `retryStatuses` hold retries back", async (t) => {
  const { casino, sent } = network(t, { retryStatuses: [503] });
  const calls = [casino.get("/v1/me", { once: true }), casino.get("/v1/me")].map(outcome);
  await settle();
  await sent[0]?.cut();
  await sent[1]?.refuse(500, "internal_error");
  const [lost, failed] = await Promise.all(calls);
  assert.ok(lost instanceof NetworkError && failed instanceof ApiError);
});

test("an abort between tries ends the call with its reason", async (t) => {
  const { casino, sent, last } = network(t);
  const leaving = new AbortController();
  const call = outcome(casino.get("/v1/me", { signal: leaving.signal }));
  await settle();
  await last().cut();
  leaving.abort("gone");
  assert.deepEqual([await call, sent.length], ["gone", 1]);
});

test("nothing is sent until `beforeTry` lets it", async (t) => {
  let isClear = false;
  const beforeTry = () => (isClear ? Promise.resolve() : Promise.reject(new NetworkError()));
  const { casino, sent, pass } = network(t, { beforeTry });
  void casino.get("/v1/me");
  casino.followWallet();
  await pass(0.9);
  assert.equal(sent.length, 0);
  isClear = true;
  await pass(0.5);
  assert.deepEqual(
    sent.map(({ url }) => url.pathname),
    ["/v1/stream", "/v1/me"],
  );
});

test("a poll skips its wait after a failure, and stops at a refusal", async (t) => {
  const { casino, sent, last } = network(t);
  const heard: unknown[] = [];
  casino.poll({
    request: (options, wait) =>
      casino.game("cut").get("/quick-match", { ...options, query: { wait } }),
    wait: 20,
    onAnswer: ({ players }) => heard.push(players),
    onError: (error) => heard.push(failedWith(error, "not_found")),
    signal: new AbortController().signal,
  });
  await settle();
  await last().cut();
  await last().answer({ players: 2 });
  await last().refuse(404, "not_found");
  assert.deepEqual(
    sent.map((each) => each.query("wait")),
    ["20", "0", "20"],
  );
  assert.deepEqual(heard, [2, true]);
});
