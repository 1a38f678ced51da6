// A static file server, on this machine only.

import { once } from "node:events";
import { createServer } from "node:http";

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 */
export async function serve(folder, port) {
  const { default: sirv } = await import("sirv");
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}
