// The site's wasm: separate files, fetched when they are first needed.

import fullUrl from "../generated/full_bg.wasm?url";
import * as race from "../generated/race.js";
import raceUrl from "../generated/race_bg.wasm?url";
import { compile, Download, remembered } from "./loading.ts";
import type { Basic, Full } from "./types.ts";

async function fetchBytes(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

export const compileFull = remembered(async () => compile(await Download.of(fetchBytes(fullUrl))));

export const loadFull = remembered(async (): Promise<Full> => {
  const [full, module] = await Promise.all([Download.of(import("../generated/full.js")), compileFull()]);
  await full.default({ module_or_path: module });
  return full;
});

export const loadBasic = remembered(async (): Promise<Basic> => {
  await race.default({ module_or_path: await compile(await Download.of(fetchBytes(raceUrl))) });
  return race;
});
