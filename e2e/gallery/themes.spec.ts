// `cargo xtask shots` takes these pictures of the main screens in the light mode, and of the sheet in every theme.

import { expect, test } from "../support/fixtures";
import { paladinWarlock } from "../support/party";
import { visitEveryScreen } from "../support/screens";
import { photograph, shoot } from "./camera";

test.use({ colorScheme: "light" });

test("the light mode", async ({ page, bridge }) => {
  await visitEveryScreen(page, bridge, (name) => photograph(page, `light-${name}`));
});

test("the themes", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await paladinWarlock(bridge)}/combat`);
  for (const theme of [
    "brasa-heroica",
    "arcano-frio",
    "bosque-feerico",
    "veu-sombrio",
    "lua-de-sangue",
    "mare-abissal",
    "ouro-de-dragao",
    "geada-de-ferro",
  ] as const) {
    await bridge.call("preferences_set", { theme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    for (const mode of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme: mode });
      await expect(page.locator("html")).toHaveAttribute("data-mode", mode);
      await shoot(page, `theme-${theme}-${mode}`, "damage");
    }
  }
});
