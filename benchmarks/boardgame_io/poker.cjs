// The deck, and the strength of five cards.

const DECK = Array.from({ length: 52 }, (_, card) => card);
const KINDS = { 2111: 1, 221: 2, 311: 3, 32: 6, 41: 7 };

const worth = (kind, ranks) => [kind, ...ranks].reduce((sum, digit) => sum * 13 + digit, 0);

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

module.exports = { DECK, strength, worth };
