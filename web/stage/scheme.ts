import type { Theme } from "../platform/types.ts";

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Which half of palette.css applies. */
export function scheme(theme: Theme): "light" | "dark" {
  return (theme === "auto" ? systemIsDark.matches : theme.endsWith("dark")) ? "dark" : "light";
}
