// `cargo xtask shots` takes these pictures of the inventory and the Forja, in both languages.

import { test } from "../support/fixtures";
import { paladinWarlock } from "../support/party";
import { tap } from "../support/player";
import { dragToDock } from "../support/sheet";
import { shoot, shootAt, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("an inventory full of magic items", async ({ page, bridge, hasTouch }) => {
      const hero = await paladinWarlock(bridge);
      const ids: Record<string, string> = {};
      for (const item of [
        "frost-brand",
        "plate-armor",
        "bag-of-holding",
        "cloak-of-protection",
        "holy-avenger",
        "maul",
      ])
        ids[item] = await bridge.giveItem(hero, item);
      await bridge.act(hero, { type: "attune", item: ids["cloak-of-protection"] ?? "", attuned: true });
      await bridge.act(hero, { type: "move-item", item: ids["holy-avenger"] ?? "", to: "chest" });
      const potions = await bridge.giveItem(hero, "potion-of-healing-common", 3);
      await bridge.act(hero, { type: "put-inside", item: potions, container: ids["bag-of-holding"] ?? "" });
      await bridge.act(hero, { type: "damage", amount: 20, kind: null });
      await page.goto(`/heroes/${hero}/inventory`);
      await shootDialog(page, "sort", "inventory-sort", "by-name");
      await tap(page, "sort", "by-rarity");
      await shoot(page, "inventory-hoard", "toast");
      await page.reload();
      const drop = await dragToDock(page, hasTouch, "maul", "equipped");
      await shoot(page, "inventory-swap", "warning");
      await page.keyboard.press("Escape");
      await drop();
      await shootAt(page, "inventory-bag", "bag-bag-of-holding");
      await shootDialog(page, "item-maul", "item-compared", "comparison");
      await shootDialog(page, "item-cloak-of-protection", "item-magic", "change");
      await tap(page, "item-potion-of-healing-common");
      await shoot(page, "item-potion", "change");
      await tap(page, "sell");
      await shoot(page, "item-sell", "trade");
      await tap(page, "close", "purse-gp", "coin-sp");
      await page.getByTestId("amount").fill("12");
      await shoot(page, "purse", "change");
      await tap(page, "close");
      await shootDialog(page, "gems", "attunement", "attune-frost-brand");
      await tap(page, "add-item");
      await shoot(page, "wares", "show-more");
      await page.getByTestId("wares").getByTestId("search").fill("weapon +1");
      await tap(page, "ware-weapon-1");
      await shoot(page, "ware", "change");
    });

    test("the Forja", async ({ page, bridge }) => {
      await page.goto(`/heroes/${await bridge.createHero()}/forge`);
      await shoot(page, "forge-empty", "new-item");
      await tap(page, "new-item");
      await page.getByTestId("search").fill("sword");
      await shoot(page, "forge-start", "from-longsword");
      await tap(page, "from-longsword", "add-boons");
      await shoot(page, "forge-presets", "preset-damage");
      await tap(page, "preset-plus-one", "add-boons", "preset-damage");
      await shootAt(page, "forge-item", "icon");
      await shootDialog(page, "icon", "forge-icons", "show-more");
      await page.getByTestId("field-weight").fill("muito");
      await shootAt(page, "forge-item-facts", "mistake-weight");
      await tap(page, "back", "new-spell");
      await page.getByTestId("search").fill("fireball");
      await tap(page, "from-fireball");
      await shoot(page, "forge-spell", "deed");
      await shootAt(page, "forge-spell-dice", "field-deed.damage");
      await tap(page, "forge", "new-subclass", "from-champion", "add-feature", "add-features.0.boons", "preset-power");
      await shootAt(page, "forge-subclass", "field-features.0.boons.0.max");
      await tap(page, "back", "new-background", "from-acolyte");
      await shootAt(page, "forge-background", "gear-row");
      await tap(page, "back");
      await shoot(page, "forge", "brew");
    });
  });
}
