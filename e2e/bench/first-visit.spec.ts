import { expect } from "@playwright/test";
import { join, takeReadyHero, test } from "../support/browsers";
import { Campaign } from "../support/table";
import { record } from "./samples";

test("the bytes that a browser receives until its first sheet shows @visit", async ({ page, bridge, addressOf }) => {
  const [campaign, network] = [await Campaign.create(bridge), await page.context().newCDPSession(page)];
  let bytes = 0;
  network.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await network.send("Network.enable");
  await join(page, campaign, await addressOf(campaign, "ana"));
  await takeReadyHero(page);
  await expect(page.getByTestId("hp")).toBeVisible();
  record("visit, first", bytes);
  await page.goto("about:blank");
});
