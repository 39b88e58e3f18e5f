// The title, the views and the page's own buttons.

import { html, render } from "lit";
import type { Link, View } from "../platform/types.ts";
import { parseLink, patched, portable, writeLink } from "../stage/link.ts";
import { scheme } from "../stage/scheme.ts";
import type { Stage } from "../stage/stage.ts";
import { present } from "./presenter.ts";
import { share } from "./share.ts";

const TABS = { race: "Race", paper: "Paper", atlas: "Atlas", census: "Census", lab: "Lab" } as const;

/** A tab returns to where the visitor left it. */
const visited = new Map<View, Link>();

export function renderHeader(header: HTMLElement, stage: Stage): void {
  // Without wasm there are no settings, but there is still a page.
  const { view, theme } = stage.reading?.settings ?? { view: "race", theme: "auto" };
  visited.set(view, stage.link);
  document.title = view in TABS && view !== "race" ? `${TABS[view as keyof typeof TABS]} · Argand Race` : "Argand Race";

  const tab = ([name, text]: [string, string]) => {
    const link = patched(visited.get(name as View) ?? parseLink(""), {
      view: name,
      theme: stage.link.get("theme"),
      embed: undefined,
    });
    const go = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (name !== view) stage.go(link);
    };
    return html`<a href=${writeLink(portable(link))} aria-current=${name === view ? "page" : "false"} @click=${go}>${text}</a>`;
  };
  const other = scheme(theme) === "dark" ? "light" : "dark";
  render(
    html`<h1><small>Argand Race</small> Do complex numbers help a network learn?</h1>
      <nav aria-label="Views">${Object.entries(TABS).map(tab)}</nav>
      <div class="row actions" ?inert=${!stage.reading}>
        <button @click=${() => share(stage)}>Share</button>
        <button class="present" @click=${() => present(stage)}>Present</button>
        <button aria-label="Switch to the ${other} theme" title="Switch to the ${other} theme" @click=${() => stage.change({ theme: other })}>
          <svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="10" cy="10" r="8" /><path d="M10 2a8 8 0 0 1 0 16z" /></svg>
        </button>
      </div>`,
    header,
  );
}
