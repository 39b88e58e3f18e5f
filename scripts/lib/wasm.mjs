// Builds crates/wasm twice: `race` for the first screen, and `full` for everything.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ask, root, run, runPackage, stop } from "./shell.mjs";
import { WASM } from "./tools.mjs";

const MODULES = {
  race: { profile: "small", features: ["--no-default-features"], level: "-Oz" },
  full: { profile: "release", features: [], level: "-O3" },
};
const BINDGEN = ["--target", "web", "--omit-default-module-path"];
// Inlining functions that have one caller would halve the speed of training in Node.
const OPTIMISE = ["--one-caller-inline-max-function-size=0", "--strip-debug", "--strip-producers"];

export function buildWasm() {
  if (process.env.RUSTFLAGS && !process.env.RUSTFLAGS.includes("simd128")) {
    stop("RUSTFLAGS is set, which turns off the SIMD that .cargo/config.toml asks for. Unset it and try again.");
  }
  const metadata = ask("cargo", ["metadata", "--format-version=1", "--no-deps"]);
  if (!metadata) stop("Cargo cannot read this workspace. Update Rust (rustup update) and try again.");
  const generated = join(root, "web", "generated");
  for (const [name, { profile, features, level }] of Object.entries(MODULES)) {
    run("cargo", ["build", "--profile", profile, "--locked", "-p", "argand-wasm", "--target", WASM, ...features]);

    const compiled = join(JSON.parse(metadata).target_directory, WASM, profile, "argand_wasm.wasm");
    const digest = createHash("sha256")
      .update(readFileSync(compiled))
      .update(`${BINDGEN} ${level} ${OPTIMISE}`)
      .digest("hex");
    const stamp = join(generated, `${name}.sha256`);
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) continue;
    run("wasm-bindgen", [compiled, ...BINDGEN, "--out-dir", generated, "--out-name", name]);
    const module = join(generated, `${name}_bg.wasm`);
    runPackage("binaryen/bin/wasm-opt", [module, level, ...OPTIMISE, "-o", module]);
    writeFileSync(stamp, digest);
  }
}
