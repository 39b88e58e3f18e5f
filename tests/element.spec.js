import { button, cycle, expect, host, settled, test, verdict, watchActivity } from "./support/page.js";

const SCRIPT = '<script type="module" src="element.js"></script>';

test("several elements are independent, share one wasm and one pool, and leave the address alone", async ({ page }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiled = 0;
    WebAssembly.compile = (bytes) => {
      window.compiled += 1;
      return compile(bytes);
    };
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  });
  let workers = 0;
  page.on("worker", () => workers++);
  await host(
    page,
    `${SCRIPT}<body style="display:grid;grid-template-columns:1fr 1fr">
    <argand-race id="a" cycle="2" panels="track"></argand-race><argand-race id="b" pattern="3" cycle="3" panels="track"></argand-race>
    <argand-race view="atlas"></argand-race><argand-race view="atlas" pattern="2"></argand-race>`,
  );
  await button(page.locator("#a"), "Step forward").click();
  await page
    .locator("#b")
    .getByRole("radio", { name: /^Case 1/ })
    .check();
  await expect(cycle(page.locator("#a"))).toHaveText("3");
  await expect(page.locator("#a").getByRole("radio", { name: /^Case 4/ })).toBeChecked();
  await settled(page);
  expect([await page.evaluate(() => window.compiled), workers, new URL(page.url()).hash]).toEqual([1, 2, ""]);
});

test("styles leak neither in nor out", async ({ page }) => {
  const look = async (css) => {
    await host(
      page,
      `${SCRIPT}<style>${css}</style><body style="margin:0"><argand-race cycle="14" panels="track,verdict"></argand-race><button id="own" style="margin:9px">x</button>`,
    );
    await expect(verdict(page)).toContainText("wins");
    await page.waitForTimeout(200);
    return page.locator("argand-race").screenshot();
  };
  const plain = await look("");
  expect(await page.locator("#own").evaluate((own) => getComputedStyle(own).borderRadius)).toBe("0px");
  const loud =
    "* { color: red; font: italic 40px/3 cursive; letter-spacing: 9px; text-align: right; direction: rtl; --paper: red; --tone: red } canvas, p, .stage { display: none }";
  expect((await look(loud)).equals(plain)).toBe(true);
});

test("it follows attributes, has play, pause and seek, and announces the finish", async ({ page }) => {
  await host(page, `${SCRIPT}<argand-race play="wait" speed="10" class="x" data-y="z"></argand-race>`);
  const element = page.locator("argand-race");
  await expect(cycle(page)).toHaveText("0");
  await element.evaluate((race) => race.seek(5));
  await expect(cycle(page)).toHaveText("5");
  const detail = await element.evaluate((race) => {
    race.setAttribute("pattern", "2");
    race.setAttribute("case", "8");
    race.play();
    return new Promise((resolve) => document.addEventListener("race-finished", (event) => resolve(event.detail)));
  });
  expect(detail).toMatchObject({
    complex: { outcome: "converged", cycles: 6 },
    real: { outcome: "converged", cycles: 13 },
  });
  await element.evaluate((race) => {
    race.play();
    race.pause();
    race.setAttribute("rate", "<i>x</i>");
  });
  await expect(page.getByRole("alert")).toHaveText(/^rate: .*“<i>x<\/i>”$/);
  await expect(cycle(page)).toHaveText("0");
});

test("settings also arrive the way that Vue and React pass them", async ({ page }) => {
  await host(page, SCRIPT);
  await page.evaluate(async () => {
    await customElements.whenDefined("argand-race");
    const race = document.createElement("argand-race");
    for (const [name, value] of Object.entries({ view: "lab", update: "online", play: "wait", embed: "" })) {
      if (name in race) race[name] = value;
      else race.setAttribute(name, value);
    }
    document.body.append(race);
  });
  await expect(page.locator(".note")).toContainText("online");
  await expect(cycle(page)).toHaveText("0");
  await page.locator("argand-race").evaluate((race) => race.play());
  await expect(verdict(page)).toContainText("wins");
});

test("a call made before the wasm has loaded is not lost", async ({ page }) => {
  await host(
    page,
    `<argand-race></argand-race><script type="module">import "./element.js"; document.querySelector("argand-race").seek(7)</script>`,
  );
  await expect(button(page, "Play")).toBeVisible();
  await expect(cycle(page)).toHaveText("7");
});

test("once removed it holds nothing, and it works again when put back", async ({ page }) => {
  const isActive = await watchActivity(page);
  await host(
    page,
    `${SCRIPT}<argand-race play="loop"></argand-race><argand-race view="census" count="1e8"></argand-race>`,
  );
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.evaluate(() => {
    const [race, census] = document.querySelectorAll("argand-race");
    Object.assign(window, { race, census: new WeakRef(census) });
    document.body.replaceChildren();
  });
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await isActive()).toBe(false);
  await page.requestGC();
  expect(await page.evaluate(() => window.census.deref() === undefined)).toBe(true);
  await page.evaluate(() => document.body.append(window.race));
  await expect(cycle(page)).toHaveText(/^[1-9]/);
});
