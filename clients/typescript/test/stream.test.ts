import assert from "node:assert/strict";
import { test } from "node:test";
import { failedWith, type AnyRoom } from "casino-tables-client";
import { inTab, message, network, room, settle, wallet } from "./network.js";

/** A listener that keeps the cursors of the events that it is given, and its errors. */
function recorder() {
  const events: number[] = [];
  const errors: unknown[] = [];
  const onUpdate = (update: AnyRoom) => events.push(...update.events.map(({ cursor }) => cursor));
  return { events, errors, onUpdate, onError: (error: unknown) => errors.push(error) };
}

test("all subjects share one stream, and each hears only its own news", async (t) => {
  const { casino, sent, last } = network(t);
  const [a, b] = [recorder(), recorder()];
  const coins = casino.followWallet();
  const first = casino.followRoom(room(3), a);
  casino.followRoom(room(7, [], { id: "b" }), b);
  await settle();
  assert.equal(sent.length, 1);
  assert.equal(last().query("follow"), "room:a,room:b,wallet");
  assert.equal(last().headers.get("Last-Event-ID"), "room:a=3,room:b=7");
  await last().send("room", room(8, [8], { id: "b" }));
  await last().send("wallet", wallet(40));
  assert.deepEqual([a.events, b.events, coins.current?.cursor], [[], [8], "40"]);

  first.stop();
  await settle();
  assert.deepEqual(
    sent.map(({ isOpen }) => isOpen),
    [false, true],
  );
  assert.equal(last().query("follow"), "room:b,wallet");
  assert.equal(last().headers.get("Last-Event-ID"), "wallet=40,room:b=8");
});

test("a clean end is followed at once, and is no failure", async (t) => {
  const { casino, sent, last, reachable } = network(t);
  casino.followRoom(room(3), recorder());
  await settle();
  await last().send("room", room(5, [4, 5]));
  await last().end();
  assert.deepEqual([sent.length, last().headers.get("Last-Event-ID")], [2, "room:a=5"]);
  assert.deepEqual(reachable, [true]);
});

test("a stream that is cut in a message loses and repeats nothing", async (t) => {
  const { casino, last, reachable } = network(t);
  const heard = recorder();
  casino.followRoom(room(3), heard);
  await settle();
  await last().send("room", room(4, [4]));
  await last().write(message("room", room(5, [5])).slice(0, -1));
  await last().cut();
  assert.equal(last().headers.get("Last-Event-ID"), "room:a=4");
  await last().send("room", room(6, [4, 5, 6]));
  await last().send("room", room(5, [5]));
  assert.deepEqual(heard.events, [4, 5, 6]);
  assert.deepEqual(reachable, [true, false, true]);
});

test("a message may come a byte at a time", async (t) => {
  const { casino, last } = network(t);
  const table = casino.followRoom(room(3));
  await settle();
  const bytes = new TextEncoder().encode(message("room", room(4, [], { invite_code: "Zoë ♠" })));
  for (const byte of bytes) await last().write(Uint8Array.of(byte));
  assert.equal(table.current.invite_code, "Zoë ♠");
});

test("two followers of a room each go on from their own cursor", async (t) => {
  const { casino, last } = network(t);
  const [ahead, behind] = [recorder(), recorder()];
  casino.followRoom(room(3), behind);
  casino.followRoom(room(5), ahead);
  await settle();
  assert.equal(last().headers.get("Last-Event-ID"), "room:a=3");
  await last().send("room", room(6, [4, 5, 6]));
  assert.deepEqual([behind.events, ahead.events], [[4, 5, 6], [6]]);
});

test("entries that a GET has brought are not given again", async (t) => {
  const { casino, last } = network(t);
  const ids: string[] = [];
  const coins = casino.followWallet({
    onUpdate: ({ entries }) => ids.push(...entries.map(({ id }) => id)),
  });
  await settle();
  await last().send("wallet", wallet(8));
  coins.accept(wallet(9, [9]) as NonNullable<typeof coins.current>);
  await last().send("wallet", wallet(10, [9, 10]));
  assert.deepEqual(ids, ["9", "10"]);
});

test("a resync is taken even if its cursor is lower, as after a restore", async (t) => {
  const { casino, last } = network(t);
  const heard = recorder();
  const table = casino.followRoom(room(90), heard);
  const reached = table.reach(91);
  await settle();
  await last().send("room", room(4, [], { resync: true }));
  await reached;
  await last().send("room", room(5, [5]));
  assert.deepEqual(heard.events, [5]);
});

test("in play, heartbeats keep a stream and a stall is noticed within five seconds", async (t) => {
  const { casino, sent, last, pass, reachable } = network(t);
  casino.followRoom(room(3), recorder());
  await settle();
  await last().send("room", room(3));
  for (let beat = 0; beat < 4; beat++) {
    await pass(Number(last().query("heartbeat")));
    await last().write(":\n\n");
  }
  assert.deepEqual([sent.length, reachable], [1, [true]]);
  await pass(5);
  assert.deepEqual([sent.length, reachable], [2, [true, false]]);
});

test("the heartbeat quickens as soon as the player is ready", async (t) => {
  const { casino, sent, last } = network(t);
  casino.followRoom(room(3, [], { status: "lobby" }), recorder());
  await settle();
  const seats = [{ seat: 0, ready: true }] as AnyRoom["seats"];
  await last().send("room", room(4, [4], { status: "lobby", seats }));
  assert.deepEqual(
    sent.map((each) => each.query("heartbeat")),
    ["15", "2.5"],
  );
});

test("failures back off, until another request gets through", async (t) => {
  const { casino, sent, last, pass } = network(t);
  casino.followWallet();
  await settle();
  for (const pause of [0, 1, 2, 3, 3]) {
    await last().cut();
    await pass(pause);
  }
  assert.deepEqual(
    sent.map(({ at }) => at),
    [0, 0, 1, 3, 6, 9],
  );
  await last().cut();
  void casino.get("/v1/me");
  await settle();
  await last().answer({});
  assert.deepEqual([last().url.pathname, last().at], ["/v1/stream", 9]);
});

test("streams that end at once, or are empty, make no hot loop", async (t) => {
  const { casino, sent, last, pass, reachable } = network(t);
  casino.followWallet();
  await settle();
  for (let round = 0; round < 4; round++) {
    await last().send("wallet", wallet(1));
    await last().end();
  }
  await pass(1);
  assert.deepEqual(
    sent.map(({ at }) => at),
    [0, 0, 0, 0, 1],
  );
  await last().respond(new Response("<html>"));
  assert.deepEqual([sent.length, reachable], [5, [true, false]]);
});

test("not even a new subject cuts a Retry-After short", async (t) => {
  const { casino, sent, last, pass } = network(t);
  casino.followWallet();
  await settle();
  await last().refuse(503, "unavailable", { retryAfter: 8 });
  casino.followRoom(room(3));
  await pass(9);
  assert.deepEqual(
    sent.map(({ at }) => at),
    [0, 8],
  );
});

test("a subject that is refused is told so, and the rest carry on", async (t) => {
  const { casino, last } = network(t);
  const heard = recorder();
  const [table, coins] = [casino.followRoom(room(3), heard), casino.followWallet()];
  await settle();
  await last().refuse(404, "not_found", { subject: "room:a" });
  assert.ok(heard.errors.length === 1 && failedWith(heard.errors[0], "not_found"));
  assert.deepEqual(
    [table.hasEnded, coins.hasEnded, last().query("follow")],
    [true, false, "wallet"],
  );
});

test("a refused token ends every subscription, unless it has been replaced", async (t) => {
  const refused: string[] = [];
  const { casino, sent, last, pass } = network(t, { onUnauthenticated: (it) => refused.push(it) });
  const heard = recorder();
  casino.followRoom(room(3), heard);
  const loop = casino.followWallet()[Symbol.asyncIterator]();
  const thrown = assert.rejects(loop.next(), { code: "unauthenticated" });
  await settle();
  casino.token = "new";
  await last().refuse(401, "unauthenticated");
  assert.equal(heard.errors.length, 0);
  await last().refuse(401, "unauthenticated");
  await thrown;
  await pass(10);
  assert.deepEqual([refused, heard.errors.length, sent.length], [["secret", "new"], 1, 2]);
});

test("a ninth subject is refused without harming the eight", async (t) => {
  const { casino, last } = network(t);
  for (const id of "abcdefgh") casino.followRoom(room(1, [], { id }));
  assert.throws(() => casino.followWallet(), RangeError);
  await settle();
  assert.equal(last().query("follow")?.split(",").length, 8);
});

test("a listener's fault is reported, and the next update still comes", async (t) => {
  const { casino, sent, last } = network(t);
  const onUpdate = t.mock.fn(() => assert.fail("Cannot draw."));
  casino.followRoom(room(3), { onUpdate });
  await settle();
  const queue = queueMicrotask;
  const reported: unknown[] = [];
  t.mock.method(globalThis, "queueMicrotask", (task: () => void) =>
    queue(() => {
      try {
        task();
      } catch (error) {
        reported.push(error);
      }
    }),
  );
  await last().write(message("room", room(4, [4])) + message("room", room(5, [5])));
  assert.deepEqual([onUpdate.mock.callCount(), reported.length, sent.length], [2, 2, 1]);
});

test("a slow loop gets the latest room with every event, and ends with the room", async (t) => {
  const { casino, last } = network(t);
  const table = casino.followRoom(room(3, [3]));
  await settle();
  await last().send("room", room(4, [4]));
  await last().send("room", room(5, [5], { status: "closed" }));
  const seen = [];
  for await (const update of table) seen.push(update);
  assert.deepEqual(seen, [room(5, [3, 4, 5], { status: "closed" })]);
  assert.ok(!last().isOpen);
});

test("leaving a loop, or aborting, closes the stream", async (t) => {
  const { casino, sent, last } = network(t);
  const leaving = new AbortController();
  casino.followWallet({ signal: leaving.signal });
  for await (const update of casino.followRoom(room(3))) if (update.cursor === 3) break;
  await settle();
  assert.equal(last().query("follow"), "wallet");
  leaving.abort();
  await settle();
  assert.ok(sent.every(({ isOpen }) => !isOpen));
});

test("a move asks for just a cursor, and ends only when the stream has reached it", async (t) => {
  const { casino, sent, last, pass } = network(t);
  const table = casino.followRoom(room(3), recorder());
  await settle();
  await last().send("room", room(3));
  const done = t.mock.fn();
  void table.post("actions", { type: "cut" }).then(done);
  await settle();
  assert.equal(last().url.pathname, "/v1/games/cut/rooms/a/actions");
  assert.equal(last().headers.get("Prefer"), "return=minimal");
  await last().answer({ cursor: 5 });
  await sent[0]?.send("room", room(4, [4]));
  assert.equal(done.mock.callCount(), 0);

  // The stream is known to be behind, so it is replaced before its heartbeat is missed.
  await pass(2);
  assert.equal(last().headers.get("Last-Event-ID"), "room:a=4");
  await last().send("room", room(5, [5]));
  assert.equal(done.mock.callCount(), 1);
});

test("a hidden tab holds a stream for a room, but not for a wallet alone", async (t) => {
  const tab = inTab(t);
  const { casino, sent, last } = network(t);
  casino.followWallet();
  const table = casino.followRoom(room(3));
  await settle();
  await last().send("wallet", wallet(8));
  await tab.setHidden(true);
  assert.deepEqual([last().isOpen, last().query("heartbeat")], [true, "15"]);
  table.stop();
  await settle();
  assert.ok(sent.every(({ isOpen }) => !isOpen));
  await tab.setHidden(false);
  assert.deepEqual([last().isOpen, last().headers.get("Last-Event-ID")], [true, "wallet=8"]);
});

test("a change of network replaces the stream, and ends a backoff", async (t) => {
  const tab = inTab(t);
  const { casino, sent, last } = network(t);
  casino.followWallet();
  await settle();
  await tab.fire("offline");
  await last().cut();
  await last().cut();
  assert.equal(sent.length, 3);
  await tab.fire("online");
  assert.deepEqual(
    sent.map(({ isOpen }) => isOpen),
    [false, false, false, true],
  );
});

const notices = (...ids: string[]) => ({ items: ids.map((id) => ({ id })), next: null });

test("notices and the lobby come whole, after any room, and only when they change", async (t) => {
  const { casino, last } = network(t);
  const heard: string[] = [];
  casino.followNotices({ onUpdate: ({ items }) => heard.push(items.map(({ id }) => id).join()) });
  const lobby = casino.followLobby();
  casino.followRoom(room(3));
  await settle();
  assert.equal(last().query("follow"), "room:a,lobby,notices");
  await last().send("notices", notices("b"));
  await last().send("lobby", { games: [{ id: "cut", enabled: false }] });
  await last().end();
  assert.equal(last().headers.get("Last-Event-ID"), "room:a=3");
  for (const ids of [["b"], ["a", "b"], []]) await last().send("notices", notices(...ids));
  assert.deepEqual(heard, ["b", "a,b", ""]);
  assert.equal(lobby.current?.games[0]?.enabled, false);
});

test("the games' switches are followed apart from the lobby", async (t) => {
  const { casino, last } = network(t);
  const [games, lobby] = [casino.followGames(), casino.followLobby()];
  await settle();
  assert.equal(last().query("follow"), "games,lobby");
  await last().send("games", { games: [{ id: "cut", enabled: false }] });
  assert.deepEqual([games.current?.games[0]?.enabled, lobby.current], [false, undefined]);
});

test("a slow loop gets only the notices that are still unseen", async (t) => {
  const { casino, last } = network(t);
  const loop = casino.followNotices()[Symbol.asyncIterator]();
  await settle();
  await last().send("notices", notices("a", "b"));
  await last().send("notices", notices("b", "c"));
  assert.deepEqual((await loop.next()).value, notices("b", "c"));
});

test("a hidden tab holds no stream for notices or the lobby", async (t) => {
  const tab = inTab(t);
  const { casino, sent, last } = network(t);
  casino.followNotices();
  casino.followLobby();
  await settle();
  await tab.setHidden(true);
  assert.ok(sent.every(({ isOpen }) => !isOpen));
  await tab.setHidden(false);
  assert.deepEqual([last().isOpen, last().query("follow")], [true, "lobby,notices"]);
});

test("a tournament and an entry each come whole, until the tournament is over", async (t) => {
  const { casino, last } = network(t);
  const [whole, other] = [casino.followTournament("t"), casino.followTournament("u")];
  const entry = casino.followEntry("t");
  casino.followRoom(room(3));
  await settle();
  assert.equal(last().query("follow"), "room:a,entry:t,tournament:t,tournament:u");
  assert.equal(last().headers.get("Last-Event-ID"), "room:a=3");
  await last().send("entry", { id: "t", finished_at: null, your_room_id: "t-2" });
  assert.deepEqual([entry.current?.your_room_id, whole.current], ["t-2", undefined]);

  await last().send("tournament", { id: "t", finished_at: "2027-01-02T21:00:00Z", pool: 900 });
  assert.deepEqual([whole.current?.pool, whole.hasEnded, other.current], [900, true, undefined]);
  assert.equal(last().query("follow"), "room:a,entry:t,tournament:u");
});

test("a hidden tab stays connected for an entry, but not for the standings", async (t) => {
  const tab = inTab(t);
  const { casino, last } = network(t);
  casino.followTournament("t");
  const entry = casino.followEntry("t");
  await settle();
  await tab.setHidden(true);
  assert.equal(last().isOpen, true);
  entry.stop();
  await settle();
  assert.equal(last().isOpen, false);
});
