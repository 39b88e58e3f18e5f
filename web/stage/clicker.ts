// A presenter's clicker, which sends Page Down and Page Up or the arrow keys.

const DIRECTIONS: Record<string, 1 | -1> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  " ": 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Whether the focus was last moved by Tab, so that the visitor means to work that control by keys. */
let tabbing = false;

/**
 * Calls `press` for each press of the clicker, before anything else hears it.
 * If `press` returns true, nothing else does.
 */
export function onClicker(press: (direction: 1 | -1, event: KeyboardEvent) => boolean, signal?: AbortSignal): void {
  const options = { capture: true, ...(signal && { signal }) };
  const hear = (event: KeyboardEvent): void => {
    tabbing ||= event.key === "Tab";
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const [target] = event.composedPath();
    const typing = target instanceof Element && target.matches("textarea, input[type=text], [contenteditable]");
    if ((tabbing || typing) && !event.key.startsWith("Page")) return;
    if (press(direction, event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  const point = (): void => {
    tabbing = false;
  };
  addEventListener("keydown", hear, options);
  addEventListener("pointerdown", point, options);
}
