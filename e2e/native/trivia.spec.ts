import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./fixtures";
import { choosePortuguese } from "./steps";

test("a whole game of trivia, a win in the Arena and a quick sheet survive a kill", async ({ device }) => {
  let app = await device.launch();
  await choosePortuguese(app);
  await app.click("door-trivia");
  await app.type("input-player-name", "Iara");
  await app.type("input-gravatar-email", "myemailaddress@example.com");
  await app.click("btn-play");
  await app.expectTexts("question-category", "Sums & Signs");
  for (const number of [1, 2, 3, 4, 5]) {
    await app.expectTexts("question-text", `Which "tag" is <i>nº ${number}</i>, &lt;?`);
    await app.click(number === 2 ? "wrong-answer-0" : "correct-answer");
    await app.find("btn-next");
    if (number === 1) await device.photograph(app, "trivia");
    await app.click("btn-next");
  }
  await app.expectTexts("feedback-text", "Mandou bem!");
  await app.expectTexts("feedback-total-question", "4");
  expect(await (await app.find("header-profile-picture")).getAttribute("src")).toMatch(/^data:image\/jpeg/);
  const score = Number(await app.text("feedback-total-score"));
  const { token, state } = JSON.parse(await readFile(join(device.data, "preferences.json"), "utf8"));
  expect(token).toMatch(/^[0-9a-f]{32}$/);
  expect(state).toEqual({
    player: { name: "Iara", assertions: 4, score, gravatarEmail: "myemailaddress@example.com" },
  });

  await app.click("btn-play-again", "back", "door-arena", "add-win");
  await app.expectTexts("arena-next", "Faltam 10 vitórias para Bronze.");
  await device.photograph(app, "arena");
  await app.click("back", "door-quick-sheet");
  await app.type("quick-level", "4");
  await app.expectTexts("quick-mana", "8");
  await device.photograph(app, "quick-sheet");
  await app.click("quick-save");
  await app.expectTexts("quick-unsaved");

  app = await device.restart(app);
  await app.expectTexts("quick-mana", "8");
  await app.click("back", "door-arena");
  await app.expectTexts("arena-next", "Faltam 10 vitórias para Bronze.");
  await app.click("back", "door-trivia", "to-ranking");
  await app.expectTexts("player-score-0", String(score));
});
