import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { expectTexts, tap } from "../support/player";

test.use({ guest: false });

const ANA = { email: "ana@example.com", password: "dragão azul", adopt: true };

async function submit(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [id, text] of Object.entries(fields)) await page.getByTestId(id).fill(text);
  await tap(page, "submit");
}

test("three taps open a ready-made hero, which is kept when the guest signs up @both", async ({
  page,
  bridge,
  allowedErrors,
}) => {
  await page.goto("/");
  await tap(page, "enter");
  await expect(page.getByText("não criptografa o arquivo")).toBeVisible();
  await tap(page, "guest");
  await expect(page.getByTestId("ready-hero")).toHaveCount(4);
  await page.getByRole("button", { name: "Isolda Ferrabrás" }).click();
  await expectTexts(page, { ac: "18", lineage: "Humana · Guerreira 1" });

  await tap(page, "back", "account", "sign-up");
  await expect(page.getByLabel("Ficar com o herói do convidado")).toBeChecked();
  await submit(page, { email: " Ana@Example.com ", password: "curta" });
  await expect(page.getByRole("alert")).toHaveText("A senha precisa de pelo menos 8 caracteres.");
  await submit(page, { password: ANA.password });
  await expect(page.getByTestId("recovery-code")).toHaveText(/^(\w{4}-){4}\w{4}$/);
  await tap(page, "kept");
  await expect(page.getByTestId("hero-card")).toContainText("Isolda Ferrabrás");

  allowedErrors.push(/net::ERR_/);
  await bridge.restart();
  await page.goto("/account");
  await expectTexts(page, { who: ANA.email });
  await tap(page, "sign-out", "guest");
  await expect(page.getByTestId("ready-hero")).toHaveCount(4);
});

test("signing out closes an open sheet, and signing in leads back to it", async ({ page, bridge }) => {
  await bridge.call("account_create", ANA);
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await expectTexts(page, { hp: "12" });
  await bridge.call("session_sign_out", {});
  await tap(page, "sign-in");
  await expect(page.getByTestId("hp")).toBeHidden();

  await bridge.stopClock(1_000_000);
  for (const password of ["um", "dois", "três"]) {
    await Promise.all([
      page.waitForResponse("/api/session_sign_in"),
      submit(page, { email: "ANA@example.com", password }),
    ]);
    await expect(page.getByRole("alert")).toHaveText("A senha não confere.");
  }
  await submit(page, { password: ANA.password });
  await expect(page.getByRole("alert")).toHaveText("Muitas tentativas erradas. Tente de novo em 5 s.");
  await bridge.stopClock(1_005_000);
  await tap(page, "submit");
  await expectTexts(page, { hp: "12" });
});

test("the recovery code sets a new password, and is replaced by a new code", async ({ page, bridge }) => {
  const code = await bridge.call("account_create", ANA);
  await bridge.createHero();
  await bridge.call("session_sign_out", {});
  await page.goto("/heroes");
  await tap(page, "sign-in");
  await page.getByTestId("email").fill(ANA.email);
  await tap(page, "forgot");
  await submit(page, { code: code.toLowerCase(), password: "outra senha" });
  await expect(page.getByTestId("recovery-code")).not.toHaveText(code);
  await tap(page, "kept");
  await expect(page.getByTestId("hero-card")).toHaveCount(1);
  await tap(page, "account", "change-password");
  await submit(page, { current: "outra senha", password: "mais uma senha" });
  await tap(page, "kept");
  await bridge.call("session_sign_in", { email: ANA.email, password: "mais uma senha" });
});

test("the home screen and Settings need no sign-in", async ({ page }) => {
  await page.goto("/");
  await tap(page, "door-settings");
  await expect(page.getByTestId("language-en")).toBeVisible();
});
