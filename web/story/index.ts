// The story: prose, and an <argand-race> for each figure, made when it scrolls into view.

import { share } from "../page/share.ts";
import { parseLink, patched, writeLink } from "../stage/link.ts";
import { Stage } from "../stage/stage.ts";
import "./story.css";
import prose from "./story.html?maths";

export function tell(article: HTMLElement, main: Stage): void {
  article.innerHTML = prose;
  const stages: Stage[] = [];
  const theme = (): string | undefined => main.link.get("theme");

  const reveal = (figure: HTMLElement): void => {
    const stage = new Stage();
    stage.link = patched(parseLink(figure.dataset.link ?? ""), { theme: theme() });
    stage.addEventListener("reload-wanted", () => location.reload());
    const link = Object.assign(document.createElement("a"), { textContent: "Open on its own" });
    const button = Object.assign(document.createElement("button"), { textContent: "Share or embed" });
    const point = (): void => link.setAttribute("href", writeLink(stage.link));
    stage.addEventListener("settings-changed", point);
    button.addEventListener("click", () => share(stage));
    point();
    figure.prepend(stage);
    figure.querySelector("figcaption")?.append(Object.assign(document.createElement("span"), { className: "row" }));
    figure.querySelector(".row")?.append(link, button);
    stages.push(stage);
  };

  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      observer.unobserve(target);
      reveal(target as HTMLElement);
    }
  });
  for (const figure of article.querySelectorAll("figure")) observer.observe(figure);

  // A link to another view starts at the top of the page.
  article.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) scrollTo(0, 0);
  });
  main.addEventListener("rendered", () => {
    for (const stage of stages)
      if (stage.link.get("theme") !== theme()) stage.link = patched(stage.link, { theme: theme() });
  });
}
