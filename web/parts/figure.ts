// A figure as data, and as the page shows it. Exports draw the same data.

import { html, nothing, type TemplateResult } from "lit";
import type { Complex, Drawing, Room } from "../platform/types.ts";
import type { Table } from "./table.ts";

/** A role of the palette, or a fixed colour. */
export type Tone = "complex" | "real" | "twin" | "text" | `#${string}`;

/** How the visitor works a figure. `at` is the data under the pointer. */
export interface Handling {
  hint: string;
  /** Dragging works the figure instead of scrolling the page. */
  grabs?: boolean;
  pointer(event: PointerEvent, at: Complex): void;
  /** Returns whether the key meant anything. */
  key?(event: KeyboardEvent): boolean;
  wheel?(event: WheelEvent, at: Complex): void;
  focus?(focused: boolean): void;
}

export interface Figure {
  name: string;
  title?: string;
  tone?: Tone;
  caption?: string;
  /** What it shows, for those who cannot see it. */
  description: string;
  /** It is drawn again when one of these changes. */
  state: unknown[];
  draw(room: Room): Drawing;
  /** Pixels that lie under the plot, and a call that says how many the screen has room for. */
  underlay?: { canvas: HTMLCanvasElement; resolve(pixels: number): void };
  handling?: Handling;
}

export interface LegendEntry {
  mark: "line" | "band" | "marker" | "hollow" | "dashes" | "fill";
  tone: Tone;
  text: string;
}

/** Figures that belong together: one export, and one table that says the same in text. */
export interface Plate {
  name: string;
  title: string;
  legend: LegendEntry[];
  rows: { height: number; figures: Figure[] }[];
  conclusion?: string;
  table(): Table;
}

export function figure(data: Figure, overlay: unknown = nothing): TemplateResult {
  const { name, title, tone = "text", caption, description, handling } = data;
  return html`<figure class="figure ${name}" data-tone=${tone}>
    ${title === undefined ? nothing : html`<div class="title">${title}</div>`}
    <div class="frame">
      <argand-figure
        .figure=${data}
        role=${handling?.key ? "application" : "img"}
        tabindex=${handling?.key ? 0 : nothing}
        aria-label=${handling ? `${description} ${handling.hint}` : description}
        ?data-grabs=${handling?.grabs}
      ></argand-figure>
      ${overlay}
    </div>
    ${caption === undefined ? nothing : html`<figcaption>${caption}</figcaption>`}
  </figure>`;
}

export function legend(entries: LegendEntry[]): TemplateResult {
  const entry = ({ mark, tone, text }: LegendEntry): TemplateResult =>
    html`<li><i class=${mark} data-tone=${tone} style=${tone.startsWith("#") ? `--tone:${tone}` : nothing}></i>${text}</li>`;
  return html`<ul class="legend">${entries.map(entry)}</ul>`;
}

const ARROWS: Record<string, Complex> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** `from`, moved by `step` the way that an arrow key points. */
export function nudged({ key }: KeyboardEvent, from: Complex, step: number): Complex | undefined {
  const arrow = ARROWS[key];
  return arrow && [from[0] + arrow[0] * step, from[1] + arrow[1] * step];
}
