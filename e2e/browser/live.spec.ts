import { expect, test } from "../support/fixtures";
import { expectFigures } from "../support/player";
import { takeDamage } from "../support/sheet";

test("a second tab on the same hero follows, both ways", async ({ page, context, bridge }) => {
  const sheet = `/heroes/${await bridge.forge()}/combat`;
  const other = await context.newPage();
  await Promise.all([page.goto(sheet), other.goto(sheet)]);
  await expectFigures(other, { hp: "12" });
  await takeDamage(page, 5);
  await expectFigures(other, { hp: "7" });
  await other.getByTestId("undo").click();
  await expectFigures(page, { hp: "12" });
});

test("the hero list follows too", async ({ page, bridge }) => {
  await page.goto("/heroes");
  await expect(page.getByText("A mesa está posta")).toBeVisible();
  await bridge.act(await bridge.forge(), { type: "damage", amount: 4, kind: null });
  await expect(page.getByTestId("hero-card")).toContainText("8/12");
});

test("what happened while the page was cut off shows once it is back", async ({ page, bridge, excused }) => {
  excused.push(/net::ERR_/);
  const hero = await bridge.forge();
  await page.route("/events", (route) => route.abort());
  await page.goto(`/heroes/${hero}/combat`);
  await expectFigures(page, { hp: "12" });
  await bridge.act(hero, { type: "damage", amount: 4, kind: null });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expectFigures(page, { hp: "8" });
});

test("an older view does not replace a newer one", async ({ page, bridge }) => {
  const hero = await bridge.forge();
  const old = await bridge.call("hero_get", { hero });
  await page.goto(`/heroes/${hero}/combat`);
  await takeDamage(page, 5);
  await page.route("/api/hero_get", (route) => route.fulfill({ json: { Ok: old } }));
  const answered = page.waitForResponse("/api/hero_get");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await answered;
  // The new route is queued behind that answer.
  await Promise.all([page.waitForResponse("/api/preferences_set"), page.getByTestId("tab-sheet").click()]);
  await page.getByTestId("tab-combat").click();
  await expectFigures(page, { hp: "7" });
});
