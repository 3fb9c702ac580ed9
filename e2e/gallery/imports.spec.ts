// `cargo xtask shots` takes these pictures of imports and packs, in both languages.

import { beyondPdf, filledPdf, formPdf, pickFile, readImportFixture } from "../support/files";
import { test } from "../support/fixtures";
import { tap } from "../support/player";
import { shoot, shootAt } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("heroes from PDFs", async ({ page }) => {
      await page.goto("/heroes");
      await page.getByTestId("import-guide").locator("summary").click();
      await shootAt(page, "import-guide", "import-guide");
      await pickFile(page, formPdf({}));
      await shoot(page, "import-scan", "to-paper");
      await tap(page, "close");
      await pickFile(page, filledPdf());
      await shoot(page, "import-form", "incoming-paper");
      await tap(page, "confirm");
      await shootAt(page, "paper-questions", "questions");
      await page.goto("/heroes");
      await pickFile(page, await beyondPdf());
      await shoot(page, "import-beyond", "difference");
    });

    test("packs and stat blocks", async ({ page }) => {
      await page.goto("/heroes");
      await pickFile(page, await readImportFixture("five-tools.json"));
      await shoot(page, "import-pack", "incoming-pack");
      await tap(page, "confirm", "to-forge");
      await shootAt(page, "forge-packs", "pack");
      await tap(page, "pack");
      await shoot(page, "forge-pack", "pack-dialog");
      await tap(page, "close", "new-creature", "paste");
      await page.getByTestId("stat-block-text").fill((await readImportFixture("stat-block-pt.txt")).buffer.toString());
      await shoot(page, "forge-paste", "paste-dialog");
    });
  });
}
