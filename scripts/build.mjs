// `npm run build`: installs what is missing and writes dist/.

import { ensurePackages, ensureRust } from "./lib/tools.mjs";
import { buildWasm } from "./lib/wasm.mjs";

ensurePackages();
ensureRust();
buildWasm();
// Imported only now, since it needs the packages.
const { bundle } = await import("./lib/bundle.mjs");
await bundle();
