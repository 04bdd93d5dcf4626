// Caribbean Stud on boardgame.io, stored by bgio-postgres. It keeps no ledger and no log of deals.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const DECK = Array.from({ length: 52 }, (_, card) => card);
const PAYS = [1, 1, 2, 3, 4, 5, 7, 20, 50];
const KINDS = { 2111: 1, 221: 2, 311: 3, 32: 6, 41: 7 };

const worth = (kind, ranks) => [kind, ...ranks].reduce((sum, digit) => sum * 13 + digit, 0);
const LEAST_TO_QUALIFY = worth(0, [12, 11, 2, 1, 0]);
const ROYAL = worth(8, [12, 11, 10, 9, 8]);

function strength(cards) {
  const all = cards.map((card) => card >> 2);
  const count = (rank) => all.filter((each) => each === rank).length;
  let ranks = all.toSorted((a, b) => count(b) - count(a) || b - a);
  const paired = KINDS[[...new Set(ranks)].map(count).join("")];
  if (paired) return worth(paired, ranks);
  const wheel = ranks.join() === "12,3,2,1,0";
  if (wheel) ranks = [3, 2, 1, 0, 0];
  const straight = wheel || ranks[0] - ranks[4] === 4;
  const flush = cards.every((card) => card % 4 === cards[0] % 4);
  return worth(straight && flush ? 8 : flush ? 5 : straight ? 4 : 0, ranks);
}

function deal({ G, random }, ante) {
  if (G.open || !Number.isInteger(ante) || ante < 1 || 3 * ante > G.coins) return INVALID_MOVE;
  const deck = random.Shuffle(DECK);
  const cards = { player: deck.slice(0, 5), dealer: deck.slice(5, 10) };
  return { open: true, ante, coins: G.coins - 3 * ante, ...cards };
}

function bet({ G }) {
  if (!G.open) return INVALID_MOVE;
  const [mine, theirs] = [G.player, G.dealer].map(strength);
  const odds = mine === ROYAL ? 500 : PAYS[Math.floor(mine / 13 ** 5)];
  const compared = mine > theirs ? 1 + 2 * odds : mine < theirs ? -3 : 0;
  const antes = theirs < LEAST_TO_QUALIFY ? 1 : compared;
  return { ...G, open: false, coins: G.coins + (3 + antes) * G.ante };
}

const stud = {
  name: "stud",
  disableUndo: true,
  setup: () => ({ open: false, coins: 1e9, dealer: [] }),
  moves: { deal: { move: deal, client: false }, bet: { move: bet, client: false } },
  playerView: ({ G }) => (G.open ? { ...G, dealer: G.dealer.slice(0, 1) } : G),
};

async function serve() {
  const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } });
  const { app } = Server({ games: [stud], db, origins: [] });
  await db.connect();
  // `run` would listen on every address.
  const listener = app.listen(0, "127.0.0.1", () => console.log(listener.address().port));
}

serve();
