/** Connects to a relay as a page does, and puts it into words when that fails. */

import { randomBytes } from "node:crypto";
import mqtt from "mqtt";
import WebSocket from "ws";

const PATIENCE_MS = 10_000;
const USUAL_PATH = "/mqtt";
// The return codes of MQTT's CONNACK.
const [WRONG_VERSION, WRONG_NAME, UNAVAILABLE, WRONG_LOGIN, NOT_AUTHORIZED] = [1, 2, 3, 4, 5];

/** The error that it throws has the cause as its message. */
export async function connectOrExplain(address, will) {
  const url = new URL(address);
  try {
    return await connect(url, will);
  } catch (error) {
    const cause = causeOf(error, url);
    if (cause) throw new Error(cause);
    const usual = new URL(USUAL_PATH, url);
    if (url.pathname !== USUAL_PATH && (await speaksMqtt(usual))) {
      throw new Error(`The broker speaks MQTT only under the path ${USUAL_PATH}. End the address with that.`);
    }
    throw new Error(
      `${url.host} does not answer with MQTT over WebSocket (${error.message}). ` +
        "Check the path, whether it is wss: or ws:, and that the port is the broker's port for WebSocket.",
    );
  }
}

function connect(url, will) {
  return new Promise((resolve, reject) => {
    const client = mqtt.connect(`${url.origin}${url.pathname}`, {
      protocolVersion: 4,
      clientId: `knobel${randomBytes(6).toString("hex")}`,
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
      reconnectPeriod: 0,
      connectTimeout: PATIENCE_MS,
      will,
      // MQTT.js keeps quiet about some errors of its socket.
      createWebsocket: (address, protocols) => new WebSocket(address, protocols).on("error", reject),
    });
    client.on("connect", () => resolve(client)).on("error", reject);
    client.on("close", () => reject(new Error("it hung up")));
  });
}

const speaksMqtt = (url) =>
  connect(url).then(
    (client) => Boolean(client.end()),
    ({ code }) => typeof code === "number",
  );

function causeOf({ code, message }, { host, hostname, username }) {
  switch (code) {
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `No host called ${hostname} was found. Check its spelling, and this machine's network.`;
    case "ECONNREFUSED":
      return `Nothing listens at ${host}. Check the port, and that the broker runs.`;
    case "EHOSTUNREACH":
    case "ENETUNREACH":
    case "ETIMEDOUT":
      return `${host} cannot be reached from this machine.`;
    case "EPROTO":
      return `${host} does not speak TLS. Check the port; without TLS the address begins with ws://.`;
    case WRONG_VERSION:
      return "The broker does not speak MQTT 3.1.1.";
    case WRONG_NAME:
      return "The broker does not let clients choose their own identifiers.";
    case UNAVAILABLE:
      return "The broker says that it is unavailable.";
    case WRONG_LOGIN:
    case NOT_AUTHORIZED:
      return username
        ? "The broker refused the login. Check the user and the password, and that it has connections to spare."
        : "The broker wants a login. Write it into the address: wss://USER:PASSWORD@HOST/PATH.";
    default:
      return /CERT|SIGNATURE/.test(code) && `Browsers will not trust the TLS certificate of ${host} (${message}).`;
  }
}
