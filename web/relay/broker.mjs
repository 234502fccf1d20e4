/**
 * The relay of `knobel serve` and `knobel relay`: MQTT over WebSocket, with bounded memory and disk.
 * Usage: node broker.mjs HOST PORT FOLDER. It prints the port that it took, or the code of the error that kept it from
 * listening, and ends when its standard input does.
 */

import { createServer } from "node:http";
import { Readable } from "node:stream";
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";
import { RetainedFiles } from "./retained-files.mjs";

const MOST_CLIENTS = 200;
const MOST_PACKET_BYTES = 34 * 1024;
const MOST_UNSENT_BYTES = 2 * 1024 * 1024;
const MOST_SUBSCRIPTIONS = 16;
const TOPIC = /^knobel\/\w{1,64}\/[\w-]{1,64}\/\w{1,16}$/;
// Nobody can list the tables.
const FILTER = /^knobel\/\w{1,64}\/\+\/\+$/;

const [host, port, folder] = process.argv.slice(2);
const retained = new RetainedFiles(folder);
setInterval(() => retained.forgetOld(), 3600_000);

/** These still reach the others, but not their sender, who would take the echo to mean that they are kept. */
const unkeptPayloads = new WeakSet();
let lastComplaint = "";

function keep({ topic, payload }) {
  try {
    retained.keep(topic, payload);
  } catch (error) {
    unkeptPayloads.add(payload);
    const complaint = `knobel: A waiting move could not be kept in ${folder} (${error.code ?? error.message}).`;
    if (complaint !== lastComplaint) console.error(complaint);
    lastComplaint = complaint;
  }
}

const refusalUnless = (isAllowed) => (isAllowed ? null : new Error("not for this relay"));

const broker = await Aedes.createBroker({
  connectTimeout: 5000,
  drainTimeout: 5000,
  // A lasting session would have messages queued for it.
  preConnect: (_client, { clean, will }, done) => done(null, clean && (!will || TOPIC.test(will.topic))),
  authorizeSubscribe({ subscriptions }, subscription, done) {
    const hasRoom = subscription.topic in subscriptions || Object.keys(subscriptions).length < MOST_SUBSCRIPTIONS;
    done(refusalUnless(hasRoom && subscription.qos === 0 && FILTER.test(subscription.topic)), subscription);
  },
  authorizePublish(_client, packet, done) {
    const { topic, payload, qos, retain } = packet;
    const refusal = refusalUnless(TOPIC.test(topic) && payload.length <= MOST_PACKET_BYTES && qos < 2);
    if (retain && !refusal) keep(packet);
    // Aedes would let the next packet overtake one that it is retaining, and then drop that one as a duplicate.
    packet.retain = false;
    done(refusal);
  },
  authorizeForward: (client, packet) =>
    packet.clientId === client.id && unkeptPayloads.has(packet.payload) ? null : packet,
});
broker.persistence.createRetainedStreamCombi = (filters) =>
  Readable.from(filters.flatMap((filter) => retained.matching(filter)));

// Hosts ask for a page to see whether the process is well.
const server = createServer((_request, response) => response.end("This is a relay for Knobel.\n"));
server.maxConnections = MOST_CLIENTS;
const sockets = new WebSocketServer({ server, maxPayload: 16 * MOST_PACKET_BYTES });
sockets.on("connection", (socket, request) => {
  const client = broker.handle(createWebSocketStream(socket), request);
  // Aedes has no limit of its own: it would gather a packet of 256 MB, frame by frame.
  const keepInBounds = () => {
    const isTooLarge = client._parser.packet.length > 2 * MOST_PACKET_BYTES;
    if (isTooLarge || client.conn.writableLength > MOST_UNSENT_BYTES) socket.terminate();
  };
  const watch = setInterval(keepInBounds, 250);
  socket.on("message", keepInBounds).on("close", () => clearInterval(watch));
});
sockets.on("error", ({ code }) => console.log(code));
server.listen(Number(port), host, () => console.log(String(server.address().port)));
process.stdin.on("end", () => process.exit()).resume();
// Ctrl+C reaches this process too, and the one that started it ends it.
process.on("SIGINT", () => {});
