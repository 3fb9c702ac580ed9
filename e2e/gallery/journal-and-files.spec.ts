// `cargo xtask shots` takes these pictures of the journal, files and backups, in both languages.

import { corruptDatabase, download, dragFileOver, exportFile, pickFile, readImportFixture } from "../support/files";
import { test } from "../support/fixtures";
import { addJournalPage, showPageList } from "../support/journal";
import { tap } from "../support/player";
import { shoot, shootAt } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("journal", async ({ page, bridge }) => {
      const hero = await bridge.createHero();
      await page.goto(`/heroes/${hero}/journal`);
      await shoot(page, "journal-empty", "new-session");
      const town = await addJournalPage(bridge, hero, {
        kind: "place",
        title: "Vila do Sino",
        sections: { notes: "Uma rua, um poço e uma torre sem sino." },
      });
      const npc = await addJournalPage(bridge, hero, {
        kind: "npc",
        title: "Dona Inês",
        sections: { notes: "Estalajadeira. Sabe mais do que diz sobre o sino." },
        relations: [{ how: "mora em", to: town }],
      });
      await addJournalPage(bridge, hero, {
        kind: "npc",
        title: "Rui Barba",
        relations: [{ how: "irmão de", to: npc }],
      });
      const quest = await addJournalPage(bridge, hero, {
        kind: "quest",
        title: "O sino roubado",
        sections: { summary: "@Dona Inês paga bem por ele.", treasure: "200 po" },
      });
      const session = await addJournalPage(bridge, hero, {
        kind: "session",
        title: "A torre muda",
        day: { year: 2026, month: 3, day: 13 },
        sections: {
          summary:
            "Chegamos a @Vila do Sino debaixo de chuva. Na torre, só a corda e pegadas de kobold, que seguimos até o rio.",
          npcs: "@Dona Inês nos deu pouso. O barqueiro @Zé do Remo mentiu.",
          quests: "@O sino roubado",
          treasure: "35 po, 2 poções de cura e um dente de dragão",
        },
      });
      await page.goto(`/heroes/${hero}/journal/${session}`);
      await shoot(page, "journal-session", "loot");
      await page.getByTestId("take").first().click();
      await shootAt(page, "journal-treasure", "taken");
      await page.getByTestId("section-notes").pressSequentially("Perguntar a @");
      await shootAt(page, "journal-mention", "name-offered");
      await page.goto(`/heroes/${hero}/journal/${npc}`);
      await shoot(page, "journal-npc", "relation");
      await page.goto(`/heroes/${hero}/journal/${quest}`);
      await shoot(page, "journal-quest", "loot");
      await showPageList(page);
      await shoot(page, "journal", "page-card");
      await page.getByTestId("search").fill("sino");
      await page.locator("mark").first().waitFor();
      await shoot(page, "journal-search", "page-card");
      await tap(page, "new-page");
      await shoot(page, "journal-new", "new-npc");
      await tap(page, "close", "tab-combat", "quick-note");
      await page.keyboard.type("A chave está com @");
      await shoot(page, "quick-note", "name-offered");
    });

    test("files", async ({ page, bridge }) => {
      const hero = await bridge.createHero();
      await bridge.createHero({ name: "Caio Pedrabruta", race: "hill-dwarf", class: "cleric" });
      const file = await exportFile(bridge, "everything");
      await bridge.act(hero, { type: "damage", amount: 5, kind: null });
      await page.goto("/heroes");
      await page.getByTestId("menu").first().click();
      await tap(page, "export");
      await download(page, "print-a4");
      await shoot(page, "export", "saved");
      await tap(page, "close");
      const drop = await dragFileOver(page, file);
      await shoot(page, "import-drop", "drop-zone");
      await drop();
      await shoot(page, "import-review", "incoming");
      await tap(page, "close");
      await pickFile(page, { ...file, buffer: file.buffer.subarray(0, 99) });
      await shoot(page, "import-refused", "warning");
      await tap(page, "close");
      await bridge.call("backup_make", {});
      await page.goto("/settings");
      await shootAt(page, "backups", "backup");
      await page.getByTestId("restore").last().click();
      await shoot(page, "restore", "incoming");
      await page.goto("about:blank");
      await corruptDatabase(bridge);
      await page.goto("/");
      await shoot(page, "rescue", "recover");
    });

    test("an update", async ({ page, bridge }) => {
      bridge.services.publishRelease({ version: "9.0.0", notes: "Feras e companheiros.\nUm compêndio." });
      await bridge.restart();
      await page.goto("/");
      await shoot(page, "update-offer", "update-offer");
      await tap(page, "update-offer");
      await shoot(page, "update", "notes");
      await page.goto("/settings");
      await shootAt(page, "version", "check-update");
    });

    test("other apps' heroes", async ({ page }) => {
      await page.goto("/heroes");
      for (const name of ["foundry-system", "dnd-companion"]) {
        await pickFile(page, await readImportFixture(`${name}.json`));
        await shoot(page, `import-${name}`, "report-matched");
        await tap(page, "close");
      }
    });
  });
}
