import { serve } from "../../scripts/lib/serve.mjs";

/** Serves the built site under a sub-path, as GitHub Pages would. */
export default async function setup() {
  const server = await serve({ base: "/some/path/", port: 4700, host: "127.0.0.1" });
  process.env.SITE = server.url;
  return server.close;
}
