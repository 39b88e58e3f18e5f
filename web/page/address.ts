// Keeps the page's address and its stage in step, so that reload, Back and Forward restore a view.

import { parseLink, patched, portable, writeLink } from "../stage/link.ts";
import type { SettingsChanged, Stage } from "../stage/stage.ts";

/** Changes to the same settings within this long are one gesture, and one step of history. */
const GESTURE_MS = 800;
/** Safari allows only so many rewrites of the address in a short time. */
const REWRITE_MS = 120;
/** Samples that are too many for the address are kept in memory, for this many sets. */
const MOST_KEPT = 4;

export function followAddress(stage: Stage): void {
  const kept = new Map<number, string>();
  let unsaved = false;
  let last = { names: "", time: 0, written: 0 };
  let pending: { timer: number; write(): void } | undefined;

  const keep = (data: string): number => {
    const known = [...kept].find(([, text]) => text === data)?.[0];
    if (known !== undefined) return known;
    const key = Date.now() + kept.size;
    kept.set(key, data);
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
    unsaved = true;
    return key;
  };

  const write = (method: "pushState" | "replaceState", link = stage.link): void => {
    const short = portable(link);
    last.written = performance.now();
    try {
      history[method](short === link ? null : keep(link.get("data") ?? ""), "", writeLink(short));
    } catch {
      // A frame made with `srcdoc` has no address of its own.
    }
  };

  const read = (): void => {
    clearTimeout(pending?.timer);
    pending = undefined;
    last.names = "";
    // A saved offline file opens on the settings that it was saved with.
    const link = parseLink(location.hash || (document.documentElement.dataset.link ?? ""));
    const data = kept.get(history.state);
    stage.link = data === undefined ? link : patched(link, { data });
  };

  stage.addEventListener("settings-changed", (event) => {
    const { names, continuous } = (event as CustomEvent<SettingsChanged>).detail;
    const [now, { link }] = [performance.now(), stage];
    const sameGesture = continuous && `${names}` === last.names && now - last.time < GESTURE_MS;
    // In a frame, a step of history would be a step of the host page's Back button.
    const rewrites = sameGesture || `${names}` === "cycle" || parent !== window;
    last = { ...last, names: `${names}`, time: now };
    clearTimeout(pending?.timer);
    if (!rewrites) pending?.write();
    pending = undefined;
    if (!rewrites) write("pushState");
    else if (now - last.written > REWRITE_MS) write("replaceState");
    else {
      const rewrite = (): void => {
        pending = undefined;
        write("replaceState", link);
      };
      pending = { timer: setTimeout(rewrite, REWRITE_MS), write: rewrite };
    }
  });
  stage.addEventListener("experiment-saved", () => {
    unsaved = false;
  });
  addEventListener("beforeunload", (event) => {
    pending?.write();
    if (unsaved) event.preventDefault();
  });
  addEventListener("popstate", read);
  read();
}
