import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathFromEnv } from "../support/processes";
import { expect, test } from "./fixtures";
import { choosePortuguese } from "./steps";

test("one window runs a table, and another gets its link from the system and joins", async ({ device }) => {
  const master = await device.launch();
  await choosePortuguese(master);
  await master.click("door-table", "guest", "new-campaign");
  await master.type("campaign-name", "A Torre Muda");
  await master.click("campaign-name-submit", "open-table");
  const link = String(await (await master.find("link")).getAttribute("value"));
  await device.photograph(master, "table-invitation");

  const elsewhere = { TAVERNA_DATA_DIR: join(device.home, "player") };
  const player = await device.launch(elsewhere);
  await player.click("enter", "guest");
  await player.driver.executeScript("arguments[0].querySelector('h2 button').click()", await player.find("ready-hero"));
  await player.click("tour-decline");
  const opener = spawn(pathFromEnv("TAVERNA_APP"), [link], { env: { ...device.env, ...elsewhere }, stdio: "ignore" });
  expect(await once(opener, "exit")).toEqual([0, null]);
  await player.find("join-as");
  await player.click("accept-link");
  await master.expectTexts("knock code", await player.text("strip code"));
  await master.click("admit");
  // The dialog moves when the request leaves it, which would make a click miss.
  await master.expectTexts("knock");
  await master.click("close", "hurt");
  await master.type("amount", "5");
  await master.click("apply");
  await player.expectTexts("hp", "7");
  await master.expectTexts("points", "7/12");
  await device.photograph(master, "table-console");
  await device.photograph(player, "table-seat");
});
