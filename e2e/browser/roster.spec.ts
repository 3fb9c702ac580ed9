import { expect, test } from "../support/fixtures";
import { tap } from "../support/player";

test("heroes are found, copied, binned and restored @both", async ({ page, bridge }) => {
  await bridge.createHero({ name: "Maíra", race: "high-elf", class: "wizard" });
  await bridge.createHero({ name: "Bruna" });
  await page.goto("/heroes");
  const names = page.getByTestId("hero-card").getByRole("heading");
  for (const [typed, found] of [
    ["MAIRA", ["Maíra"]],
    ["guerreiro", ["Bruna"]],
    ["wizard", ["Maíra"]],
    ["ninguém", []],
    ["", ["Bruna", "Maíra"]],
  ] as const) {
    await page.getByTestId("search").fill(typed);
    await expect(names).toHaveText([...found]);
  }

  await page.getByRole("button", { name: "Opções de Maíra" }).click();
  await tap(page, "copy");
  await expect(names).toHaveText(["Maíra (cópia)", "Bruna", "Maíra"]);
  for (const restore of ["toast", "bin"]) {
    await page.getByRole("button", { name: "Opções de Bruna" }).click();
    await tap(page, "delete");
    await expect(names).toHaveText(["Maíra (cópia)", "Maíra"]);
    await (restore === "bin" ? tap(page, "bin", "restore") : page.getByRole("button", { name: "Desfazer" }).click());
    await expect(names).toHaveText(["Maíra (cópia)", "Bruna", "Maíra"]);
  }
  await tap(page, "ready");
  await page.getByRole("button", { name: "Baltazar Rocha" }).click();
  await expect(page.getByTestId("hero-name")).toHaveText("Baltazar Rocha");
});
