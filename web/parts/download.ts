export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser needs a moment to start reading it.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
