// Serves dist/ as a static host would.

import { preview } from "vite";
import { root } from "./shell.mjs";

/** @param {{ base?: string, port?: number, host?: string, plugins?: object[] }} [options] */
export async function serve({ base = "/", port = 4173, host = "localhost", plugins = [] } = {}) {
  // A sandboxed frame has no origin, and needs this header, which GitHub Pages sends too.
  const headers = { "Access-Control-Allow-Origin": "*" };
  const options = { root, base, plugins, configFile: false, appType: "mpa", logLevel: "warn" };
  const server = await preview({ ...options, preview: { port, host, headers } });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
