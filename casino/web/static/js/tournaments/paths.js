// The addresses of a scheduled tournament's screens.

/** @param {{game: string, id: string}} tournament */
export const tournamentPath = ({ game, id }) => `/tournament/${game}/${id}`;

/** @type {(tournament: {game: string, id: string}, code?: string) => string} With a visitor's invite. */
export const clockPath = (tournament, code) =>
  `${tournamentPath(tournament)}/clock${code ? `?invite=${code}` : ""}`;

/** @type {(game: string, roomId: string) => string} */
export const tablePath = (game, roomId) => `/room/${game}/${roomId}`;

/** @param {string} roomId Gives the id of the tournament whose table it is, if any. */
export const tournamentOf = (roomId) => /^(t[0-9a-f]+)-\d+$/.exec(roomId)?.[1];
