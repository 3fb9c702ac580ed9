import { expect, test } from "../support/fixtures";
import { expectTexts } from "../support/player";
import { takeDamage } from "../support/sheet";

test("two browser tabs on the same hero show each other's changes", async ({ page, context, bridge }) => {
  const sheet = `/heroes/${await bridge.createHero()}/combat`;
  const other = await context.newPage();
  await Promise.all([page.goto(sheet), other.goto(sheet)]);
  await expectTexts(other, { hp: "12" });
  await takeDamage(page, 5);
  await expectTexts(other, { hp: "7" });
  await other.getByTestId("undo").click();
  await expectTexts(page, { hp: "12" });
});

test("the list of heroes shows changes that are made elsewhere", async ({ page, bridge }) => {
  await page.goto("/heroes");
  await expect(page.getByText("A mesa está posta")).toBeVisible();
  await bridge.act(await bridge.createHero(), { type: "damage", amount: 4, kind: null });
  await expect(page.getByTestId("hero-card")).toContainText("8/12");
});

test("changes made while the page was disconnected show once it is visible again", async ({
  page,
  bridge,
  allowedErrors,
}) => {
  allowedErrors.push(/net::ERR_/);
  const hero = await bridge.createHero();
  await page.route("/events", (route) => route.abort());
  await page.goto(`/heroes/${hero}/combat`);
  await expectTexts(page, { hp: "12" });
  await bridge.act(hero, { type: "damage", amount: 4, kind: null });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expectTexts(page, { hp: "8" });
});

test("an older view does not replace a newer one", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const old = await bridge.call("hero_get", { hero });
  await page.goto(`/heroes/${hero}/combat`);
  await takeDamage(page, 5);
  await page.route("/api/hero_get", (route) => route.fulfill({ json: { Ok: old } }));
  const answered = page.waitForResponse("/api/hero_get");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await answered;
  // The request that saves the new route is queued behind that response.
  await Promise.all([page.waitForResponse("/api/preferences_set"), page.getByTestId("tab-sheet").click()]);
  await page.getByTestId("tab-combat").click();
  await expectTexts(page, { hp: "7" });
});
