// Serves both games on boardgame.io, stored by bgio-postgres, and prints its port.

const { Server, SocketIO } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const games = [require("./stud.cjs"), require("./holdem.cjs")];

async function serve() {
  const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } });
  // A third of its usual pings, which still finds a sleeping phone within the casino's minute.
  const transport = new SocketIO({ socketOpts: { pingInterval: 30_000 } });
  const { app } = Server({ games, db, transport, origins: [] });
  await db.connect();
  // `run` would listen on every address.
  const listener = app.listen(0, "127.0.0.1", () => console.log(listener.address().port));
}

serve();
