import { html, type TemplateResult } from "lit";

/** What went wrong, and two ways on. */
export function failure(error: unknown, retry: () => void, reset: () => void): TemplateResult {
  const message =
    error instanceof Error && error.name !== "RuntimeError"
      ? error.message
      : `Argand Race hit a fault of its own (${String(error)}).`;
  return html`<div class="failure" role="alert">
    <p>${message}</p>
    <button @click=${retry}>Try again</button>
    <button @click=${reset}>Start from the defaults</button>
  </div>`;
}
