/** A broker on loopback that lacks one thing. Usage: node faulty_broker.mjs FAULT; it prints its port. */

import { createServer } from "node:http";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const require = createRequire(new URL("../web/package.json", import.meta.url));
const { Aedes } = await import(pathToFileURL(require.resolve("aedes")));
const { createWebSocketStream, WebSocketServer } = require("ws");

const refusalIf = (isRefused) => (isRefused ? new Error("refused") : null);
const FAULTS = {
  // As NATS does, it greets in its own protocol under any other path.
  path: {},
  publishing: { authorizePublish: (_client, _packet, done) => done(refusalIf(true)) },
  subscribing: { authorizeSubscribe: (_client, _subscription, done) => done(null, null) },
  size: { authorizePublish: (_client, { payload }, done) => done(refusalIf(payload.length > 32 * 1024)) },
  retaining: {
    authorizePublish(_client, packet, done) {
      packet.retain = false;
      done(null);
    },
  },
  will: { authorizePublish: (client, _packet, done) => done(refusalIf(client.closed)) },
  tables: {
    authorizeSubscribe: ({ subscriptions }, subscription, done) =>
      done(null, Object.keys(subscriptions).length < 8 ? subscription : null),
  },
};

const broker = await Aedes.createBroker(FAULTS[process.argv[2]]);
const server = createServer();
new WebSocketServer({ server }).on("connection", (socket, request) => {
  if (request.url === "/mqtt") broker.handle(createWebSocketStream(socket), request);
  else socket.send(Buffer.from('INFO {"server_name":"one"}\r\n'), () => socket.close());
});
server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
process.stdin.on("end", () => process.exit()).resume();
