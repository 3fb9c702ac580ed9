import { download } from "../support/files";
import { expect } from "../support/fixtures";
import { expectTexts, tap, within } from "../support/player";
import { pasteLink, test } from "../support/table";

test("a shared sheet follows its hero until it is revoked, and saves as a page @both", async ({
  page,
  bridge,
  addDevice,
}) => {
  const [hero, friend] = [await bridge.createHero(), await addDevice()];
  await page.goto(`/heroes/${hero}/combat`);
  await tap(page, "menu", "share", "make-link");
  await pasteLink(friend, await page.getByTestId("link").inputValue());
  await tap(friend.page, "accept-link");
  await expectTexts(friend.page, { "viewer hp": "12", contact: "Ao vivo" });
  await expectTexts(page, { watchers: "1 pessoa está vendo agora." });
  await bridge.act(hero, { type: "damage", amount: 5, kind: null });
  await expectTexts(friend.page, { "viewer hp": "7" });
  await tap(page, "revoke");
  await expect(friend.page.getByText("Esse link foi revogado.")).toBeVisible();
  await expect(friend.page.getByTestId("viewer")).toBeHidden();

  const file = await download(page, "export-page");
  expect(file.name).toBe("bruna-ferrabras.html");
  await friend.page.goto("about:blank");
  await friend.page.setContent(file.buffer.toString());
  await friend.page.getByText("Classe de Armadura").click();
  await expect(friend.page.locator("details[open]")).toContainText("16 Cota de malha");
});

test("two devices pair and change a hero while disconnected, and the player picks a version @both", async ({
  page,
  bridge,
  addDevice,
  allowedErrors,
}) => {
  allowedErrors.push(/net::ERR_/);
  const [hero, laptop] = [await bridge.createHero(), await addDevice()];
  await page.goto("/settings");
  await expect(page.getByTestId("internet")).not.toBeChecked();
  await tap(page, "to-devices", "pair");
  await pasteLink(laptop, await page.getByTestId("link").inputValue());
  await laptop.page.getByTestId("device-name").fill("Notebook");
  await tap(laptop.page, "accept-link");
  await expect(page.getByTestId("code")).toHaveText(await laptop.page.getByTestId("code").innerText());
  for (const screen of [page, laptop.page]) await tap(screen, "confirm");
  await expect(page.getByTestId("device")).toContainText("Notebook");
  await laptop.page.goto(`${laptop.bridge.url}/heroes`);
  await expect(laptop.page.getByTestId("hero-card")).toContainText("12/12");

  await laptop.bridge.kill();
  await bridge.act(hero, { type: "damage", amount: 3, kind: null });
  await bridge.kill();
  await laptop.bridge.start();
  await laptop.bridge.act(hero, { type: "damage", amount: 5, kind: null });
  await bridge.start();
  await page.goto("/heroes");
  await tap(page, "to-conflicts");
  await expect(within(page, "conflict", "ours")).toContainText("9/12");
  await expect(within(page, "conflict", "theirs")).toContainText("7/12");
  await tap(page, "theirs keep", "unpair", "confirm");
  await expect(page.getByTestId("device")).toBeHidden();
  await page.goto("/heroes");
  await expect(page.getByTestId("hero-card")).toContainText("7/12");
  await expectTexts(page, { bin: "Lixeira · 1" });
});
