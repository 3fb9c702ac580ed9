// `cargo xtask shots` takes these pictures of a browser's seat and of the TV, in both languages.

import { admit, LOST_CONNECTION, takeReadyHero, test } from "../support/browsers";
import { crowdedFight } from "../support/console";
import { portraitFile } from "../support/creator";
import { expect } from "../support/fixtures";
import { wizard } from "../support/party";
import { tap } from "../support/player";
import { Campaign, pasteLink } from "../support/table";
import { shoot, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale, allowedErrors: [LOST_CONNECTION] });

    test("a browser's seat", async ({ page, bridge, context, addressOf, addDevice }) => {
      const [campaign, friend] = [await Campaign.create(bridge), await context.newPage()];
      await campaign.edit({ type: "host", hero: await wizard(bridge) });
      await page.goto(`/table/${campaign.id}`);
      await tap(page, "open-table", "by-browser");
      await shoot(page, "browsers-off", "serve");
      await tap(page, "serve", "offer-hero");
      await friend.goto(await addressOf(campaign, "ana"));
      await shoot(friend, "browser-waiting", "code");
      await page.getByTestId("knock").scrollIntoViewIfNeeded();
      await shoot(page, "browsers-knock", "knock");
      await admit(campaign, await friend.getByTestId("code").textContent());
      await shoot(friend, "browser-choice", "offered-hero");
      await takeReadyHero(friend);
      await shoot(friend, "browser-sheet", "strip");
      await page.getByTestId("admitted").scrollIntoViewIfNeeded();
      await shoot(page, "browsers-admitted", "admitted");
      await tap(friend, "tour-decline", "tab-journal");
      await shoot(friend, "browser-journal", "journal-kept");
      await shootDialog(friend, "menu", "browser-menu", "menu-table");
      await tap(friend, "back");
      await shoot(friend, "browser-seat", "kept-where");
      await tap(friend, "take-home");
      await shoot(friend, "browser-handover", "qr");
      const home = await addDevice();
      await pasteLink(home, await friend.getByTestId("link").inputValue());
      await shoot(home.page, "browser-claim", "accept-link");

      await friend.goto(await addressOf(campaign, "outra-rede"));
      await tap(page, "close");
      await shoot(page, "browsers-restore", "restore");
      await tap(page, "restore");
      await expect(friend.getByTestId("strip")).toBeVisible();
      await page.close();
      await bridge.kill();
      await shoot(friend, "browser-cut-off", "cut-off");
    });

    test("the TV", async ({ page, bridge, addBrowser, isMobile }) => {
      const campaign = await crowdedFight(bridge);
      const hero = (await bridge.call("hero_list", {})).heroes[0]?.id ?? "";
      const portrait = await bridge.call("portrait_add", {
        base64: (await portraitFile(page)).buffer.toString("base64"),
      });
      await bridge.call("draft_edit", { of: { revision: hero }, edit: { type: "portrait", portrait } });
      await bridge.call("draft_forge", { id: crypto.randomUUID(), of: { revision: hero } });
      await campaign.edit({ type: "health", sharing: "exactly" });
      const tv = await addBrowser(campaign, "tv", "/tv");
      await page.goto(`/table/${campaign.id}`);
      await shootDialog(page, "open-tv", "console-tv", "admitted");
      if (isMobile) return;
      await campaign.play({ type: "next" }, { type: "roll", expression: "8d6" });
      await expect(tv.getByTestId("up")).toContainText(/drag/i);
      await shoot(tv, "tv-creature", "last-roll");
      await campaign.play({ type: "next" });
      await bridge.act(hero, { type: "damage", amount: 12, kind: null });
      await bridge.loadDice(20);
      await bridge.act(hero, { type: "roll", test: { save: "dex" } });
      await expect(tv.getByTestId("total")).toHaveText("22");
      await shoot(tv, "tv-hero", "picture");
      await campaign.play({ type: "end" });
      await expect(tv.getByTestId("round")).toBeHidden();
      await shoot(tv, "tv-party", "tv-fighter");
    });
  });
}
