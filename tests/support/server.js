import { serve } from "../../scripts/lib/serve.mjs";

/** Answers `host.html?…` with the HTML in its query. */
const hostPages = {
  name: "host-pages",
  configurePreviewServer({ middlewares }) {
    middlewares.use("/some/path/host.html", ({ url }, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(decodeURIComponent(url.split("?")[1]));
    });
  },
};

/** Serves the built site under a sub-path, as GitHub Pages would. */
export default async function setup() {
  const server = await serve({ base: "/some/path/", port: 4700, host: "127.0.0.1", plugins: [hostPages] });
  process.env.SITE = server.url;
  return server.close;
}
