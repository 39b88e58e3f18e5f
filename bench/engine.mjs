// Runs the contest in Node and in Chromium, on the shipped engine.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { loadEngine } from "../dist/engine.js";
import { measure } from "./contest.mjs";

export async function run(browser, site) {
  const require = createRequire(import.meta.url);
  const tf = require("@tensorflow/tfjs-core");
  require("@tensorflow/tfjs-backend-wasm");
  tf.enableProdMode();
  await tf.setBackend("wasm");
  console.log("Node");
  console.table(await measure(await loadEngine(), tf));

  const page = await browser.newPage();
  await page.route("**/bench/**", (route) => {
    const path = route.request().url().split("/bench/")[1];
    return route.fulfill(
      path ? { path: fileURLToPath(new URL(path, import.meta.url)) } : { contentType: "text/html", body: "" },
    );
  });
  await page.goto(`${site}bench/`);
  for (const part of ["core", "backend-wasm"])
    await page.addScriptTag({ url: `node_modules/@tensorflow/tfjs-${part}/dist/tf-${part}.min.js` });
  console.log("Chromium");
  console.table(
    await page.evaluate(async (site) => {
      tf.wasm.setWasmPaths("node_modules/@tensorflow/tfjs-backend-wasm/dist/");
      tf.enableProdMode();
      await tf.setBackend("wasm");
      const engine = await (await import(`${site}engine.js`)).loadEngine();
      return (await import(`${site}bench/contest.mjs`)).measure(engine, tf);
    }, site),
  );
  await page.close();
}
