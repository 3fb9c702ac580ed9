import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { built } from "../support/processes";
import { expect, test } from "./fixtures";

test("one window runs a table, and another is handed its link by the system and joins", async ({ device }) => {
  const master = await device.launch();
  for (const id of ["door-settings", "language-pt-BR", "back", "door-table", "guest", "new-campaign"])
    await master.click(id);
  await (await master.find("campaign-name")).sendKeys("A Torre Muda");
  for (const id of ["campaign-name-submit", "open-table"]) await master.click(id);
  const link = String(await (await master.find("link")).getAttribute("value"));
  await device.photograph(master, "table-invitation");

  const elsewhere = { TAVERNA_DATA_DIR: join(device.home, "player") };
  const player = await device.launch(elsewhere);
  for (const id of ["enter", "guest"]) await player.click(id);
  await player.driver.executeScript("arguments[0].querySelector('h2 button').click()", await player.find("ready-hero"));
  await player.click("tour-decline");
  const opener = spawn(built("TAVERNA_APP"), [link], { env: { ...device.env, ...elsewhere }, stdio: "ignore" });
  expect(await once(opener, "exit")).toEqual([0, null]);
  await player.find("join-as");
  await player.click("accept-link");
  await master.expectTexts("knock code", String(await (await player.find("strip code")).getAttribute("textContent")));
  for (const id of ["admit", "close", "hurt"]) await master.click(id);
  await (await master.find("amount")).sendKeys("5");
  await master.click("apply");
  await player.expectTexts("hp", "7");
  await master.expectTexts("points", "7/12");
  await device.photograph(master, "table-console");
  await device.photograph(player, "table-seat");
});
