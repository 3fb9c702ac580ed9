// `cargo xtask shots` takes these pictures of handouts, in both languages.

import { takeReadyHero, test } from "../support/browsers";
import { addNote, openBackstage } from "../support/console";
import { portraitFile } from "../support/creator";
import { tap } from "../support/player";
import { Campaign } from "../support/table";
import { shoot, shootDialog } from "./camera";

const text = `Aos que ainda têm coragem,

O sino da torre não toca há nove noites, e ninguém que subiu voltou. Venham pelo vau, depois do pôr do sol, e não aceitem nada que a velha do moinho oferecer.

— Irmã Benedita`;

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("handouts", async ({ page, bridge, addBrowser, isMobile }) => {
      const campaign = await Campaign.create(bridge);
      const [friend, tv] = [await addBrowser(campaign, "ana"), await addBrowser(campaign, "tv", "/tv")];
      await takeReadyHero(friend);
      await tap(friend, "tour-decline");
      const picture = await bridge.call("picture_add", {
        base64: (await portraitFile(page)).buffer.toString("base64"),
      });
      await addNote(campaign, { kind: "npc", title: "Bruxa do Vau", text: "Come crianças.", picture });
      await addNote(campaign, { kind: "handout", title: "Carta achada no moinho abandonado", text, picture });
      await openBackstage(page, campaign);
      await page.getByTestId("note").filter({ hasText: "Carta" }).click();
      await shootDialog(page, "edit-note", "handout-editor", "note-text");
      await tap(page, "show", "to-tv");
      await shoot(page, "handout-recipients", "to-player");
      await tap(page, "confirm");
      await shoot(page, "handout-showing", "showing");
      await tap(page, "to-notes");
      await shoot(page, "handout-shown", "shown");
      await page.getByTestId("note").filter({ hasText: "Bruxa" }).click();
      await shootDialog(page, "reveal", "npc-reveal", "reveal-name");
      await shoot(friend, "handout-notice", "new-handout");
      await tap(friend, "see-handout", "keep-handout");
      await shoot(friend, "handout-open", "stored-picture");
      await tap(friend, "close", "tab-journal");
      await friend.getByText("Carta achada").click();
      await shoot(friend, "journal-pictures", "thumbnail");
      if (!isMobile) await shoot(tv, "tv-handout", "stored-picture");
    });
  });
}
