import type { Page } from "@playwright/test";
import { finishHero, openChapter, openPicker, startHero } from "../support/creator";
import { expect, test } from "../support/fixtures";
import { expectNoLayoutProblems } from "../support/layout";
import { choose, expectTexts, tap } from "../support/player";
import { takeDamage } from "../support/sheet";

/** The class and the choices for one level. Anything that is left out takes the app's suggestion. */
interface Decisions {
  className?: string;
  choices?: () => Promise<void>;
}

async function levelUp(page: Page, level: number, { className, choices }: Decisions = {}): Promise<void> {
  await tap(page, "menu", "progress", "level-up");
  await expect(page.getByTestId("hit-die")).toBeVisible();
  if (className) {
    await tap(page, "multiclass");
    await page.getByTestId("class-dialog").getByTestId(`class-${className}`).click();
    await expect(page.getByTestId("class-dialog")).toBeHidden();
    await expect(page.getByTestId(`class-${className}`)).toBeChecked();
  }
  if (await page.getByTestId("to-choices").isVisible()) await tap(page, "to-choices");
  await expectTexts(page, { forge: `Subir para o nível ${level}` });
  await choices?.();
  await expectNoLayoutProblems(page);
  await tap(page, "forge");
  await expect(page.getByTestId("reveal").getByRole("heading")).toHaveText(`Nível ${level}`);
  await tap(page, "play");
}

async function levelDown(page: Page): Promise<void> {
  await tap(page, "menu", "progress", "level-down", "confirm");
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function swapSpell(page: Page, choice: string, from: string, to: string): Promise<void> {
  await openPicker(page, choice);
  await page.getByTestId("search").fill(from.replaceAll("-", " "));
  await tap(page, `option-${from}`);
  await expect(page.getByTestId(`option-${from}`)).not.toBeChecked();
  await page.getByTestId("search").fill(to.replaceAll("-", " "));
  await choose(page, `option-${to}`);
  await tap(page, "done");
}

const SPELLS = "feature:spellcasting-sorcerer/spells";

const PROGRESSIONS = [
  {
    title: "a sorcerer",
    start: ["tiefling", "sorcerer"],
    decisions: (page: Page): Record<number, Decisions> => ({
      3: { choices: () => swapSpell(page, SPELLS, "magic-missile", "blur") },
      4: {
        choices: async () => {
          await page.getByTestId("option-con").dblclick();
          await expect(page.getByTestId("option-con")).toHaveText(/CON\s*16\s*\+2/);
        },
      },
      9: { choices: () => swapSpell(page, SPELLS, "blur", "dominate-person") },
    }),
    // The hero starts at CHA 17 and CON 14.
    // The five increases give CON 16, then CHA 19, then CHA 20 and CON 17, then CON 19, then CON 20 and DEX 14.
    // Hit points are 6 + 19 × 4, plus 5 + 1 a level.
    atLevel20: { lineage: "Tiefling · Feiticeiro 20", proficiency: "+6", ac: "15" },
    hp: 202,
    slots: [4, 3, 3, 3, 3, 2, 2, 1, 1],
  },
  {
    title: "a paladin and warlock",
    start: ["dragonborn", "paladin"],
    decisions: (page: Page): Record<number, Decisions> => ({
      2: { choices: () => choose(page, "option-fighting-style-protection") },
      4: {
        choices: async () => {
          await openPicker(page, "class:paladin/improvement-4");
          await tap(page, "option-grappler");
          await expect(page.getByTestId("picked-grappler")).toBeVisible();
        },
      },
      7: { className: "warlock" },
    }),
    // The hero starts at CON 13. The warlock's three increases take CHA from 15 to 20, and CON to 14.
    // Hit points are 10 + 5 × 6 + 14 × 5, plus 2 a level.
    atLevel20: { lineage: "Draconato · Paladino 6 / Bruxo 14", proficiency: "+6", ac: "18" },
    hp: 150,
    slots: [4, 2],
  },
] as const;

for (const { title, start, decisions, atLevel20, hp, slots } of PROGRESSIONS) {
  test(`${title} goes to level 20, and back to identical figures`, async ({ page, bridge }) => {
    test.setTimeout(400_000);
    await startHero(page, "Teste", "acolyte", start[0], start[1]);
    await finishHero(page);
    const hero = new URL(page.url()).pathname.split("/")[2] ?? "";
    const sheet = async (): Promise<unknown> => (await bridge.call("hero_get", { hero })).sheet;
    const sheets = [];
    for (let level = 2; level <= 20; level++) {
      sheets.unshift(await sheet());
      await levelUp(page, level, decisions(page)[level]);
    }
    await expectTexts(page, atLevel20);
    expect(await sheet()).toMatchObject({
      problems: [],
      hit_points: { current: hp },
      magic: { slots: slots.map((left) => ({ left })) },
    });
    for (const earlier of sheets) {
      await levelDown(page);
      expect(await sheet()).toEqual(earlier);
    }
  });
}

test("experience earns a level, with a rolled hit die and a preview of the changes @both", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await tap(page, "menu", "progress");
  await expectTexts(page, { "level-up": "Subir de nível mesmo sem o XP" });
  await page.getByTestId("gain-xp").fill("1.200");
  await page.keyboard.press("Enter");
  await expectTexts(page, { xp: "1.200", "level-up": "Subir de nível" });
  await tap(page, "level-up");
  await bridge.loadDice(9);
  await choose(page, "gain-rolled");
  await expect(page.getByTestId("difference")).toContainText("PV máx. 12 → 23 ▲");
  await expect(page.getByTestId("difference")).toContainText("Surto de Ação");

  await tap(page, "multiclass");
  await expect(page.getByTestId("class-wizard")).toContainText("Pede INT 13");
  await tap(page, "close", "forge", "play", "tab-combat");
  await expectTexts(page, { hp: "23", lineage: "Humano · Guerreiro 2" });
  await tap(page, "undo");
  await expectTexts(page, { hp: "12" });
  await tap(page, "menu", "progress");
  await choose(page, "by-milestones");
  await expect(page.getByTestId("xp")).toBeHidden();
});

test("race and class can be changed later in one step, and the damage taken is kept", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero({ edits: [{ type: "add-levels", by: 2 }] })}/combat`);
  await takeDamage(page, 5);
  await tap(page, "menu", "progress", "revise");
  await openChapter(page, "awakening");
  await expect(page.getByTestId("forge")).toBeDisabled();
  await openChapter(page, "origin");
  await choose(page, "race-hill-dwarf");
  await openChapter(page, "path");
  await choose(page, "class-paladin");
  await openChapter(page, "awakening");
  // Hit points are 10 + 6 + 6, plus 2 a level as a human or 3 + 1 a level as a hill dwarf.
  await expect(page.getByTestId("difference")).toContainText("PV máx. 28 → 34 ▲");
  await tap(page, "forge", "tab-combat");
  await expectTexts(page, { lineage: "Anão da Colina · Paladino 3", hp: "29", ac: "16" });
  await tap(page, "undo");
  await expectTexts(page, { lineage: "Humano · Guerreiro 3", hp: "23" });
});
