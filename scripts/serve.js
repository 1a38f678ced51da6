// A static file server, on this machine only.

import { once } from "node:events";
import { createServer } from "node:http";

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 * @param {() => Promise<void>} [whenReady] Each request waits for this.
 */
export async function serve(folder, port, whenReady = async () => {}) {
  const { default: sirv } = await import("sirv");
  const sendFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => whenReady().then(() => sendFile(request, response)));
  server.listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}
