// Caribbean Stud for boardgame.io. It keeps no ledger and no log of deals.

const { INVALID_MOVE } = require("boardgame.io/core");
const { DECK, strength, worth } = require("./poker.cjs");

const PAYS = [1, 1, 2, 3, 4, 5, 7, 20, 50];
const LEAST_TO_QUALIFY = worth(0, [12, 11, 2, 1, 0]);
const ROYAL = worth(8, [12, 11, 10, 9, 8]);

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

module.exports = {
  name: "stud",
  disableUndo: true,
  setup: () => ({ open: false, coins: 1e9, dealer: [] }),
  moves: { deal: { move: deal, client: false }, bet: { move: bet, client: false } },
  playerView: ({ G }) => (G.open ? { ...G, dealer: G.dealer.slice(0, 1) } : G),
};
