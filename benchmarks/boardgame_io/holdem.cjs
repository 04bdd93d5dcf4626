// No-limit Hold'em for boardgame.io. It keeps no ledger, no turn clock and no proof of its deals.
// Everyone is always active and the moves check the turn, which spares the log an entry a move.

const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { DECK, strength } = require("./poker.cjs");

const [SMALL_BLIND, BIG_BLIND, BUY_IN] = [1, 2, 5000];

const highestBet = (G) => Math.max(...G.seats.map((seat) => seat.bet));
const inHand = (G) => G.seats.filter((seat) => !seat.folded);

function pay(G, seat, most) {
  const chips = Math.min(most, seat.stack);
  seat.stack -= chips;
  seat.bet += chips;
  seat.paid += chips;
  G.pot += chips;
}

function deal(G, random) {
  const deck = random.Shuffle(DECK);
  const count = G.seats.length;
  for (const seat of G.seats) {
    const folded = seat.stack === 0;
    Object.assign(seat, { cards: deck.splice(0, 2), bet: 0, paid: 0, folded, acted: false });
    seat.ready = false;
  }
  Object.assign(G, { board: [], toCome: deck.slice(0, 5), pot: 0, actions: [], winnings: null });
  G.button = G.hand++ % count;
  G.leastRaise = BIG_BLIND;
  pay(G, G.seats[(G.button + 1) % count], SMALL_BLIND);
  pay(G, G.seats[(G.button + 2) % count], BIG_BLIND);
  passTurn(G, G.button + 2);
}

function passTurn(G, from) {
  if (inHand(G).length === 1) return settle(G);
  const highest = highestBet(G);
  for (let step = 1; step <= G.seats.length; step++) {
    G.toAct = (from + step) % G.seats.length;
    const seat = G.seats[G.toAct];
    G.toCall = highest - seat.bet;
    if (!seat.folded && seat.stack > 0 && (G.toCall > 0 || !seat.acted)) return;
  }
  if (G.toCome.length === 0) return settle(G);
  G.board.push(...G.toCome.splice(0, G.board.length ? 1 : 3));
  G.leastRaise = BIG_BLIND;
  for (const seat of G.seats) Object.assign(seat, { bet: 0, acted: false });
  passTurn(G, G.button);
}

function bestFive(cards) {
  const without = (a, b) => cards.filter((_, at) => at !== a && at !== b);
  const fives = cards.flatMap((_, a) => cards.slice(0, a).map((_, b) => without(a, b)));
  return Math.max(...fives.map(strength));
}

function settle(G) {
  const left = inHand(G);
  const strengths = left.map((seat) => left.length > 1 && bestFive([...seat.cards, ...G.board]));
  G.toAct = null;
  G.winnings = G.seats.map(() => 0);
  let below = 0;
  for (const level of new Set(left.map((seat) => seat.paid).sort((a, b) => a - b))) {
    const pot = G.seats.reduce((sum, { paid }) => sum + Math.max(Math.min(paid, level) - below, 0), 0);
    const best = Math.max(...strengths.filter((_, at) => left[at].paid >= level));
    const winners = left.filter((seat, at) => seat.paid >= level && +strengths[at] === best);
    winners.forEach((seat, at) => {
      const chips = Math.floor(pot / winners.length) + (at < pot % winners.length);
      seat.stack += chips;
      G.winnings[seat.seat] += chips;
    });
    below = level;
  }
}

function act({ G, playerID }, type, raise) {
  if (G.toAct !== Number(playerID)) return INVALID_MOVE;
  const seat = G.seats[G.toAct];
  if (type === "fold") seat.folded = true;
  else if (type === (G.toCall ? "call" : "check")) pay(G, seat, G.toCall);
  else if (type === "raise" && Number.isInteger(raise) && raise >= G.leastRaise) {
    pay(G, seat, G.toCall + raise);
    G.leastRaise = raise;
  } else return INVALID_MOVE;
  seat.acted = true;
  G.actions.push({ seat: seat.seat, type, bet: seat.bet, cardsOut: G.board.length });
  passTurn(G, seat.seat);
}

function nextHand({ G, playerID, random }) {
  if (G.toAct !== null) return INVALID_MOVE;
  G.seats[playerID].ready = true;
  if (G.seats.every((seat) => seat.ready)) deal(G, random);
}

function setup({ ctx, random }) {
  const seats = ctx.playOrder.map((_, seat) => ({ seat, name: `Player ${seat}`, stack: BUY_IN }));
  const G = { hand: 0, seats };
  deal(G, random);
  return G;
}

function playerView({ G: { toCome, ...G }, playerID }) {
  const showdown = G.toAct === null && inHand(G).length > 1;
  const isShown = (seat) => String(seat.seat) === playerID || (showdown && !seat.folded);
  return { ...G, seats: G.seats.map((seat) => (isShown(seat) ? seat : { ...seat, cards: null })) };
}

module.exports = {
  name: "holdem",
  disableUndo: true,
  setup,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { act: { move: act, client: false }, nextHand: { move: nextHand, client: false } },
  playerView,
};
