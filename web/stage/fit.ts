/** Shrinks an embed's type, and with it everything, until nothing spills out of the frame. */
export function fit(stage: HTMLElement): void {
  let share = 1;
  stage.style.removeProperty("--fit");
  while (share > 0.3 && (stage.scrollHeight > stage.clientHeight + 1 || stage.scrollWidth > stage.clientWidth + 1)) {
    share *= 0.94;
    stage.style.setProperty("--fit", String(share));
  }
}
