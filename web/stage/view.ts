// What a view is, and what it may ask of the element around it.

import type { TemplateResult } from "lit";
import type { Plate } from "../parts/figure.ts";
import type { Playback } from "../parts/playback.ts";
import type { Basic, Link, Reading } from "../platform/types.ts";
import type { Patch } from "./link.ts";

export interface Host<Wasm extends Basic = Basic> extends EventTarget {
  readonly wasm: Wasm;
  readonly link: Link;
  readonly reading: Reading;
  /** On screen, in a visible tab, and on the present slide. */
  readonly active: boolean;
  /** Changes settings as the visitor asked. A `continuous` change is one of many in a drag. */
  change(patch: Patch, continuous?: boolean): void;
  /** Goes to another view, and offers the way back. */
  open(patch: Patch): void;
  requestUpdate(): void;
  /** For results that stream in faster than they are worth drawing. */
  updateSoon(): void;
  /** Reports a failure of background work. Work that was aborted is no failure. */
  watch(work: Promise<unknown>): void;
}

/** A race as the frames of an animation. */
export interface Film {
  frames: { position: number; milliseconds: number }[];
  plate(position: number): Plate;
}

export interface View {
  readonly styles?: string;
  readonly playback?: Playback | undefined;
  /** Catches up with the host's settings. Called before every render, so it must notice what changed. */
  update(): void;
  render(): TemplateResult;
  /** What the view shows, for exports and as tables. */
  plates(): Plate[];
  /** The settings in a sentence, for embeds and exports. */
  summary(): string;
  /** Settles when the background work that an export needs is done. */
  prepareExport?(as: "table" | "picture"): Promise<unknown>;
  film?(): Film | undefined;
  dispose?(): void;
}

/** Returns a test of whether its arguments differ from those of the call before. */
export function changes(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const changed = values.length !== last?.length || values.some((value, index) => !Object.is(value, last?.[index]));
    last = values;
    return changed;
  };
}
