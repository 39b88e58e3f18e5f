// How each column of a file was read, and the way to say otherwise.

import { html, nothing, type TemplateResult } from "lit";
import { menu } from "../../parts/controls.ts";
import { counted } from "../../parts/format.ts";
import type { Column, Role } from "../../platform/types.ts";
import type { Own } from "./own.ts";

const ROLES: Record<Role, string> = {
  input: "input",
  inputRe: "Re of input",
  inputIm: "Im of input",
  target: "target",
  targetRe: "Re of target",
  targetIm: "Im of target",
  ignored: "left out",
};

export function preview(own: Own): unknown {
  if (!own.source) return nothing;
  const { name, text, preview } = own.source;
  const roles = preview.columns.map(({ role }) => role);
  const column = ({ name: header, role, slot, examples }: Column, index: number): TemplateResult => {
    const title = header || `column ${index + 1}`;
    const options = (Object.keys(ROLES) as Role[]).map(
      (option) =>
        [option, option === role && role.startsWith("input") ? `${ROLES[option]} ${slot + 1}` : ROLES[option]] as const,
    );
    return html`<li ?data-ignored=${role === "ignored"}>
      <b>${title}</b>
      ${menu(`Read ${title} as`, options, role, (chosen) => own.bring(name, text, roles.with(index, chosen)))}
      ${examples.map((example) => html`<span>${example}</span>`)}
    </li>`;
  };
  return html`<p class="heading">How ${name} was read: ${counted(preview.rows, "row")}</p>
    <ul class="columns">${preview.columns.map(column)}</ul>
    ${preview.problem ? html`<div><button @click=${() => own.bring(name, text, roles)}>Read it as shown</button></div>` : nothing}`;
}
