// Plays Stud on the peer, and prints its plays a second: node load.cjs CLIENTS SECONDS HANDS PORT...
// A match's whole log is rewritten by each move, so each client starts another after HANDS hands.

const { randomUUID } = require("node:crypto");
const { io } = require("socket.io-client");

const [clients, seconds, handsInAMatch, ...ports] = process.argv.slice(2).map(Number);

function ask(socket, event, ...parts) {
  return new Promise((resolve) => {
    socket.once(event, resolve).emit(event, ...parts);
  });
}

async function play(socket, until) {
  let plays = 0;
  while (performance.now() < until) {
    const match = randomUUID();
    await ask(socket, "sync", match, "0", undefined, 1);
    for (let state = 0; state < 2 * handsInAMatch && performance.now() < until; state++, plays++) {
      const payload = { type: state % 2 ? "bet" : "deal", args: [1], playerID: "0" };
      await ask(socket, "update", { type: "MAKE_MOVE", payload }, state, match, "0");
    }
  }
  return plays;
}

async function main() {
  const sockets = Array.from({ length: clients }, (_, number) =>
    io(`http://127.0.0.1:${ports[number % ports.length]}/stud`, {
      transports: ["websocket"],
      forceNew: true,
    }),
  );
  await Promise.all(sockets.map((each) => new Promise((done) => each.once("connect", done))));
  const began = performance.now();
  const plays = await Promise.all(sockets.map((each) => play(each, began + seconds * 1000)));
  console.log((plays.reduce((a, b) => a + b) * 1000) / (performance.now() - began));
  for (const each of sockets) each.close();
}

main();
