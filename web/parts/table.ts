// The text equivalent of each figure.

import { html, nothing, type TemplateResult } from "lit";
import type { Plate } from "./figure.ts";
import { significant } from "./format.ts";

export type Cell = string | number | undefined;

export interface Table {
  columns: string[];
  rows: Cell[][];
}

/** Longer tables are thinned on the page. The CSV export has every row. */
const MOST_ROWS = 120;

function table(plate: Plate): TemplateResult {
  const { columns, rows } = plate.table();
  const every = Math.ceil(rows.length / MOST_ROWS);
  const shown = rows.filter((_, index) => index % every === 0 || index === rows.length - 1);
  const text = (cell: Cell): string => (typeof cell === "number" ? significant(cell, 4) : (cell ?? ""));
  return html`<div class="scroll" role="group" tabindex="0" aria-label=${plate.title}>
    <table>
      <caption>${plate.title}${every > 1 ? ` (one row in ${every})` : ""}</caption>
      <thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${shown.map((row) => html`<tr>${row.map((cell) => html`<td>${text(cell)}</td>`)}</tr>`)}</tbody>
    </table>
  </div>`;
}

/** `plates` are given only while the tables are open. */
export function dataTables(plates: Plate[] | undefined, toggle: (open: boolean) => void): TemplateResult {
  const follow = (event: Event): void => toggle((event.target as HTMLDetailsElement).open);
  return html`<details class="tables" ?open=${plates !== undefined} @toggle=${follow}>
    <summary>The figures as tables</summary>
    ${plates?.map(table) ?? nothing}
  </details>`;
}
