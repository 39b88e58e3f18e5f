// What people have stored must open, whole, in every release. Add to these fixtures; never change them.

import { readFileSync } from "node:fs";
import { expect, open, test, verdict } from "./support/page.js";

const FOLDER = "tests/fixtures/format-1";

test("format 1 links give the same results", async ({ page }) => {
  for (const [link, text] of JSON.parse(readFileSync(`${FOLDER}/links.json`))) {
    await open(page, `${link}&speed=10`);
    await expect(page.locator("#stage .stage"), link).toContainText(text);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("a format 1 experiment gives the same result", async ({ page }) => {
  await open(page, "view=lab");
  await page.locator("input[type=file]").setInputFiles(`${FOLDER}/experiment.json`);
  await expect(page.getByRole("textbox", { name: "Row 3, target" })).toHaveValue("0.4-0.5i");
  await expect(verdict(page)).toContainText("The complex network wins in 1,234 cycles; the real one needs 1,284");
});
