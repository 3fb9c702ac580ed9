// `cargo xtask shots` takes these pictures of confirmations before a loss and of previews, in both languages.

import { openChapter } from "../support/creator";
import { test } from "../support/fixtures";
import { druidWithWolves, wizard } from "../support/party";
import { choose, tap } from "../support/player";
import { dragToDock, takeDamage } from "../support/sheet";
import { shoot, shootAt, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("confirmations before a loss", async ({ page, bridge }) => {
      await bridge.call("account_create", { email: "ana@example.com", password: "dragão azul", adopt: false });
      const [hero, binned] = [await bridge.createHero(), await bridge.createHero({ name: "Caio" })];
      await bridge.call("hero_bin", { hero: binned, binned: true });
      await page.goto(`/heroes/${hero}/sheet`);
      await tap(page, "edit-hero");
      await openChapter(page, "path");
      await choose(page, "class-wizard");
      await tap(page, "leave");
      await shoot(page, "revise-leave", "keep-draft");
      await tap(page, "keep-draft", "edit-hero");
      await shoot(page, "revise-kept", "kept-draft");
      await shootAt(page, "revise-level", "level-count");
      await page.goto("/heroes");
      await tap(page, "bin", "empty-bin");
      await shoot(page, "heroes-empty-bin", "confirm");
      await page.goto("/account");
      await shootDialog(page, "delete-account", "account-delete", "submit");
      await page.goto("/quick-sheet");
      for (const [id, text] of Object.entries({ level: "3", xp: "5", "hit-points": "90" }))
        await page.getByTestId(`quick-${id}`).fill(text);
      await shootAt(page, "quick-sheet-cap", "quick-life-cap");
      await shootDialog(page, "quick-to-hero", "quick-sheet-leave", "save");
      await page.goto("/forge");
      await tap(page, "new-item", "from-nothing", "add-boons", "preset-plus-one", "back", "edit");
      await shoot(page, "forge-kept", "kept-draft");
    });

    test("previews and outcomes", async ({ page, bridge }) => {
      await page.goto(`/heroes/${await druidWithWolves(bridge, 2)}/combat`);
      await tap(page, "resource-wild-shape", "choose-creature", "creature-wolf", "use");
      await page.getByTestId("damage").first().click();
      await tap(page, "key-1", "key-5");
      await shoot(page, "keypad-form", "warning");
      await page.goto(`/heroes/${await wizard(bridge)}/table`);
      await page.getByTestId("search").fill(locale === "en" ? "fire bolt at the troll" : "raio de fogo no trol");
      await shootAt(page, "table-spell", "answer-spell.fire-bolt");
      await tap(page, "tab-spells", "spell-magic-missile");
      await shootDialog(page, "cast", "roll-darts", "roll-harm");
      await tap(page, "tab-combat");
      await takeDamage(page, 20);
      await bridge.loadDice(12);
      await shootDialog(page, "death-save", "roll-death-save", "verdict");
      for (const [phrase, found] of Object.entries({ barbarian: "class-barbarian", dwarf: "race-hill-dwarf" })) {
        await page.goto("/compendium");
        await page.getByTestId("search").fill(phrase);
        await tap(page, `found-${found}`);
        await shoot(page, `compendium-${phrase}`, "article-feature");
      }
    });

    test("bags and coins", async ({ page, bridge, hasTouch }) => {
      const hero = await bridge.createHero();
      const [quiver, pouch] = [await bridge.giveItem(hero, "quiver"), await bridge.giveItem(hero, "pouch")];
      await bridge.act(hero, { type: "put-inside", item: await bridge.giveItem(hero, "arrow", 20), container: quiver });
      for (const item of [quiver, pouch]) await bridge.act(hero, { type: "move-item", item, to: "equipped" });
      await bridge.act(hero, { type: "gain-coins", coins: { pp: 50, sp: 37, cp: 4 } });
      await bridge.act(hero, { type: "stow-coins", container: pouch, coins: { sp: 12 }, out: false });
      await bridge.giveItem(hero, "bag-of-holding");
      await bridge.giveItem(hero, "sack", 6);
      await page.goto(`/heroes/${hero}/inventory`);
      await shoot(page, "inventory-worn-bags", "bag-quiver");
      const drop = await dragToDock(page, hasTouch, "longsword", "chest");
      await shoot(page, "inventory-ten-bags", "dock");
      await drop();
      await tap(page, "add-item", "ware-acid-vial");
      await shoot(page, "ware-both-ways", "on-buy");
      await tap(page, "take", "done");
      await shoot(page, "inventory-arrived", "item-acid-vial");
    });
  });
}
