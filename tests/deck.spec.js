// Against real reveal.js.

import { pathToFileURL } from "node:url";
import { button, cycle, expect, host, site, test, verdict, watchActivity } from "./support/page.js";

async function deck(page, slide, options = "") {
  await host(
    page,
    `<link rel="stylesheet" href="deck/reveal/reveal.css"><div class="reveal"><div class="slides">
      <section>One</section><section>${slide}</section><section>Three</section><section>Four</section>
    </div></div><script src="deck/reveal/reveal.js"></script><script>Reveal.initialize({ width: 640, height: 400, ${options} })</script>`,
  );
  await expect(page.locator(".reveal.ready")).toBeAttached();
}

const onSlide = (page, index) => expect.poll(() => page.evaluate(() => Reveal.getIndices().h)).toBe(index);
const frameOf = async (page) => (await page.locator("iframe").elementHandle()).contentFrame();

/** Playwright's own click misses in a scaled frame of another origin. */
async function clickInFrame(page, control) {
  const { x, y, width } = await page.locator("iframe").boundingBox();
  const [across, down] = await control.evaluate((element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2].map((place) => place / innerWidth);
  });
  await page.mouse.click(x + across * width, y + down * width);
}

// Another host name makes the frame cross-origin, as it is for a lecturer.
const elsewhere = (path) => site(path).replace("127.0.0.1", "localhost");

const FRAMES = {
  src: (link) => `src="${elsewhere(`#${link}`)}"`,
  "data-src": (link) => `data-src="${elsewhere(`#${link}`)}"`,
  sandboxed: (link) => `sandbox="allow-scripts" src="${site(`offline.html#${link}`)}"`,
};

for (const [name, attributes] of Object.entries(FRAMES)) {
  const iframe = (link) => `<iframe width="640" height="360" ${attributes(`embed&${link}`)}></iframe>`;

  test(`${name}: the race runs only on its slide, is sharp, and the clicker works after a click`, async ({ page }) => {
    const isActive = await watchActivity(page);
    await deck(page, iframe("speed=0.25"));
    if (name !== "data-src") expect(await isActive(await frameOf(page))).toBe(false);
    await page.keyboard.press("PageDown");
    const frame = page.frameLocator("iframe");
    await expect(cycle(frame)).toHaveText(/^[1-3]$/);
    const shown = (await page.locator("iframe").boundingBox()).width / 640;
    expect(shown).toBeGreaterThan(1.5);
    expect(
      await frame.locator(".track canvas").evaluate((canvas) => canvas.width / canvas.clientWidth),
    ).toBeGreaterThanOrEqual(shown);

    await clickInFrame(page, frame.getByRole("slider"));
    await expect(button(frame, "Play")).toBeVisible();
    await clickInFrame(page, button(frame, "Play"));
    await expect(button(frame, "Pause")).toBeFocused();
    await page.keyboard.press("PageDown");
    await onSlide(page, 2);
    if (name !== "data-src") expect(await isActive(await frameOf(page))).toBe(false);
    await page.keyboard.press("PageDown");
    await onSlide(page, 3);
  });

  test(`${name}: the clicker steps through the race and then turns the slide`, async ({ page }) => {
    await deck(page, iframe("clicker=steps"));
    await page.keyboard.press("PageDown");
    await expect(cycle(page.frameLocator("iframe"))).toHaveText("0");
    await expect(page.locator("iframe")).toBeFocused();
    await expect(page.locator("iframe")).toBeInViewport({ ratio: 0.99 });
    for (const [key, shown] of [
      ["PageDown", "1"],
      ["ArrowRight", "6"],
      ["PageUp", "1"],
      ["PageDown", "6"],
      ["PageDown", "14"],
    ]) {
      await page.keyboard.press(key);
      await expect(cycle(page.frameLocator("iframe"))).toHaveText(shown);
    }
    await onSlide(page, 1);
    for (const index of [2, 3]) {
      await page.keyboard.press("PageDown");
      await onSlide(page, index);
    }
  });
}

test("a deck that opens on the race hands it the clicker", async ({ page }) => {
  await deck(page, `<iframe width="640" height="360" ${FRAMES.src("embed&clicker=steps")}></iframe>`, "hash: true");
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/#\/1$/);
  await page.reload();
  await expect(page.locator("iframe")).toBeFocused();
});

test("with fading slides, the race still starts from the beginning when its slide appears", async ({ page }) => {
  await deck(
    page,
    `<iframe width="640" height="360" ${FRAMES.src("embed&speed=0.25")}></iframe>`,
    'transition: "none"',
  );
  await page.waitForTimeout(4000);
  await page.keyboard.press("PageDown");
  await expect(cycle(page.frameLocator("iframe"))).toHaveText(/^[01]$/);
});

test("the element itself works on a slide", async ({ page }) => {
  await deck(page, '<script type="module" src="element.js"></script><argand-race embed clicker="steps"></argand-race>');
  await expect(cycle(page)).toBeAttached();
  await page.keyboard.press("PageDown");
  await expect(page.locator("argand-race")).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 2200, height: 1400 });
  const sharpness = (canvas) => canvas.width / canvas.getBoundingClientRect().width;
  await expect.poll(() => page.locator(".track canvas").evaluate(sharpness)).toBeCloseTo(1, 1);
  for (const shown of ["1", "6", "14"]) {
    await page.keyboard.press("PageDown");
    await expect(cycle(page)).toHaveText(shown);
  }
  await page.keyboard.press("PageDown");
  await onSlide(page, 2);
});

test("the example deck works from a folder", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/deck/index.html").href}#/8`);
  await expect(verdict(page.frameLocator(".present iframe"))).toContainText("The complex network wins");
  await page.keyboard.press("PageDown");
  await expect(verdict(page.frameLocator(".present iframe"))).toContainText("The real network wins");
});
