// The licences of the crates inside the wasm. Vite lists those of the npm packages.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ask, stop } from "./shell.mjs";
import { WASM } from "./tools.mjs";

/** @param {string[]} args */
function cargo(...args) {
  return (
    ask("cargo", [...args, "--locked"]) ??
    stop(`This failed: cargo ${args.join(" ")}\nCheck that crates.io can be reached.`)
  );
}

/** Markdown in the shape of Vite's list. */
export function crateLicences() {
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", WASM));
  const tree = cargo("tree", "-p", "argand-wasm", "--target", WASM, "-e", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const entry = ({ name, version, license, repository, manifest_path }) => {
    const folder = dirname(manifest_path);
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    // Where there is a choice, one licence is enough, and MIT's is the shortest.
    const mit = /\bOR\b|\//.test(license) && !/\bAND\b/.test(license) && files.find((file) => /mit/i.test(file));
    const texts = (mit ? [mit] : files)
      .map((file) => readFileSync(join(folder, file), "utf8").trim())
      // Some crates ship only the path of their licence.
      .filter((text) => text.includes("\n"));
    return `\n## ${name} - ${version} (${license})\n\n${texts.join("\n\n") || `See ${repository}`}\n`;
  };
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(entry)
    .join("");
}
