import { readFile } from "node:fs/promises";
import { expect, test } from "../support/fixtures";
import { expectTexts, tap } from "../support/player";

const VERSION = /^version = "(.+)"$/m.exec(await readFile("../Cargo.toml", "utf8"))?.[1];
const PAGE = "https://example.com/taverna/99";

test("with no feed, Settings shows the version and makes no network request", async ({ page, bridge }) => {
  await page.goto("/");
  await tap(page, "door-settings");
  await expectTexts(page, { version: `Taverna ${VERSION}` });
  await expect(page.getByTestId("check-update")).toBeHidden();
  expect(bridge.services.requests).toEqual([]);
});

test("a newer release is offered, and its page is shown only after the player accepts", async ({ page, bridge }) => {
  bridge.services.publishRelease({ version: "v99.0.0", notes: "Feras <b>novas</b>", page: PAGE });
  await bridge.restart();
  await page.goto("/");
  await expectTexts(page, { "update-offer": "Versão 99.0.0 disponível" });
  await tap(page, "update-offer");
  await expectTexts(page, { notes: "Feras <b>novas</b>" });
  await tap(page, "decline", "enter", "update-offer");
  expect(bridge.services.requests).toHaveLength(1);
  await expect(page.getByTestId("release-page")).toBeHidden();
  await tap(page, "confirm");
  await expectTexts(page, { "release-page": PAGE });

  for (const feed of [
    { version: "99.0.1", page: PAGE },
    { version: "99.0.0", page: "intent://elsewhere" },
  ]) {
    bridge.services.publishRelease(feed);
    await expect(bridge.call("release_accept", { version: "99.0.0" })).rejects.toThrow("not-updated");
  }
});

test("a feed with no newer version, or an invalid feed, offers nothing", async ({ page, bridge }) => {
  bridge.services.publishRelease({ version: `${VERSION}+again` });
  await bridge.restart();
  await page.goto("/settings");
  await tap(page, "check-update");
  await expectTexts(page, { "up-to-date": "Esta é a versão mais recente." });
  bridge.services.publishRelease({ version: "0.0.1" });
  expect(await bridge.call("release_check", {})).toBeNull();
  bridge.services.state = "outage";
  await tap(page, "check-update");
  await expect(page.getByTestId("failure")).toContainText("consultar as versões");
});
