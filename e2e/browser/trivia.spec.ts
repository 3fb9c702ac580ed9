import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import type { Bridge } from "../support/bridge";
import { expect, test } from "../support/fixtures";
import { expectFigures, restart, tap, tapFast } from "../support/player";
import { KNOWN_HASH } from "../support/services";
import { playOut, signUp } from "../support/trivia";

const NOON = Date.UTC(2030, 0, 1, 12);

test.use({ guest: false });
test.beforeEach(({ bridge }) => bridge.stopClock(NOON));

function answers(page: Page): Locator {
  return page.getByTestId(/^(correct-answer|wrong-answer-\d)$/);
}

async function stored(bridge: Bridge): Promise<{ token?: string; state?: unknown }> {
  return JSON.parse(await readFile(join(bridge.folder, "preferences.json"), "utf8"));
}

function batches(bridge: Bridge): URLSearchParams[] {
  return bridge.services.asked.filter((url) => url.pathname === "/api.php").map((url) => url.searchParams);
}

async function start(page: Page): Promise<void> {
  await page.goto("/trivia");
  await signUp(page);
  await tap(page, "btn-play");
}

/** The page's clock stands still until it is told to run. */
async function holdTime(page: Page): Promise<void> {
  await page.clock.install({ time: NOON - 60_000 });
  await page.clock.pauseAt(NOON);
}

test("Jogar waits for both fields, and gets, stores and sends a token, with no sign-in", async ({ page, bridge }) => {
  await page.goto("/");
  await tap(page, "door-trivia");
  const play = page.getByTestId("btn-play");
  await expect(play).toHaveText("Jogar");
  await expect(page.getByText("Um hash do e-mail vai para o Gravatar")).toBeVisible();
  await expect(page.getByText(/Open Trivia DB.*CC BY-SA 4.0/)).toBeVisible();
  for (const [name, email] of [
    ["Iara", ""],
    ["  ", "a@b.c"],
  ]) {
    await signUp(page, name, email);
    await expect(play).toBeDisabled();
  }
  await signUp(page, "<b>Iara</b>");
  await play.click();
  await expectFigures(page, { "header-player-name": "<b>Iara</b>", "header-score": "0" });
  await expect(page.getByTestId("header-profile-picture")).toHaveAttribute("src", /^data:image\/jpeg/);
  const [token] = bridge.services.tokens.keys();
  expect([(await stored(bridge)).token, ...batches(bridge).map((query) => query.get("token"))]).toEqual([token, token]);
});

test("a question's text is decoded once, and an answer colours, marks and disables all", async ({ page }) => {
  await start(page);
  await expectFigures(page, {
    "question-category": "Sums & Signs",
    "question-text": 'Which "tag" is <i>nº 1</i>, &lt;?',
    "correct-answer": "<b>",
  });
  const wrong = [0, 1, 2].map((number) => page.getByTestId(`wrong-answer-${number}`));
  expect((await Promise.all(wrong.map((it) => it.innerText()))).sort()).toEqual(["<1%", "It's none", "Pokémon"]);
  await expect(page.getByTestId("btn-next")).toBeHidden();
  await tap(page, "wrong-answer-1");
  await expect(page.getByTestId("correct-answer")).toHaveCSS("border", "3px solid rgb(6, 240, 15)");
  await expect(page.getByTestId("correct-answer").getByRole("img", { name: "Certa" })).toBeVisible();
  for (const each of wrong) {
    await expect(each).toHaveCSS("border", "3px solid rgb(255, 0, 0)");
    await expect(each.getByRole("img", { name: "Errada" })).toBeVisible();
  }
  for (const each of await answers(page).all()) await expect(each).toBeDisabled();
  await expectFigures(page, { "btn-next": "Próxima", "header-score": "0" });
});

test("17 seconds at medium is 44, once, and the countdown stops there", async ({ page, bridge }) => {
  await holdTime(page);
  await start(page);
  await expectFigures(page, { timer: "30" });
  await page.clock.runFor(13_000);
  await bridge.stopClock(NOON + 13_000);
  await expectFigures(page, { timer: "17" });
  await expect(page.getByText("Acertar agora vale 44 pontos")).toBeVisible();
  await tapFast(page.getByTestId("correct-answer"), 2);
  await expectFigures(page, { "header-score": "44" });
  await page.clock.runFor(40_000);
  await expectFigures(page, { timer: "17" });
  const player = { name: "Iara", assertions: 1, score: 44, gravatarEmail: "MyEmailAddress@example.com" };
  expect((await stored(bridge)).state).toEqual({ player });
  await tap(page, "btn-next");
  await expectFigures(page, { timer: "30", "header-score": "44" });
});

test("at zero it counts as wrong, and the backend's deadline is the one that holds", async ({ page, bridge }) => {
  await holdTime(page);
  await start(page);
  await expectFigures(page, { timer: "30" });
  await page.clock.runFor(30_000);
  await expect(page.getByTestId("correct-answer")).toHaveCSS("border", "3px solid rgb(6, 240, 15)");
  await expect(page.getByTestId("correct-answer")).toBeDisabled();
  await expectFigures(page, { timer: "0", "header-score": "0" });
  await tap(page, "btn-next");
  await expectFigures(page, { timer: "30" });
  await bridge.stopClock(NOON + 31_000);
  await tap(page, "correct-answer");
  await expectFigures(page, { outcome: "O tempo acabou.", "header-score": "0" });
});

test("two games give their feedback, and each enters the ranking once, highest first", async ({ page, bridge }) => {
  await start(page);
  await playOut(page, 2);
  // With the clock stopped, a medium one is worth 10 + 30 × 2.
  await expectFigures(page, {
    "feedback-text": "Podia ser melhor...",
    "feedback-total-score": "140",
    "feedback-total-question": "2",
    "header-score": "140",
    "header-player-name": "Iara",
    "btn-play-again": "Jogar novamente",
    "btn-ranking": "Ver Ranking",
  });
  await restart(page, bridge);
  await bridge.stopClock(NOON);
  await tap(page, "btn-play-again");
  await signUp(page, "Caio", "caio@example.com");
  bridge.services.rest();
  await tap(page, "btn-play");
  await expectFigures(page, { "header-score": "0" });
  await playOut(page, 3);
  await expectFigures(page, { "feedback-text": "Mandou bem!", "feedback-total-question": "3" });

  await tap(page, "btn-ranking");
  await expect(page.getByTestId("ranking-title")).toBeVisible();
  await expect(page.getByTestId(/^player-(name|score)-/)).toHaveText(["Caio", "210", "Iara", "140"]);
  await expectFigures(page, { "player-name-0": "Caio", "player-score-1": "140" });
  await expect(page.getByTestId("player-picture-0")).toHaveAttribute("src", "/sigil.svg");
  await expect(page.getByTestId("player-picture-1")).toHaveAttribute("src", /^data:/);
  const picture = `${bridge.services.url}/avatar/${KNOWN_HASH}`;
  expect((await bridge.call("trivia_ranking", {}))[1]).toEqual({ name: "Iara", score: 140, picture });
  expect(bridge.services.asked.filter((url) => url.href.startsWith(picture))).toHaveLength(1);
  await tap(page, "btn-go-home");
  await expect(page.getByTestId("btn-play")).toBeVisible();
});

test("the settings filter the questions, and are reached from the header too", async ({ page, bridge }) => {
  await page.goto("/trivia");
  await signUp(page);
  await tap(page, "btn-settings");
  await expect(page.getByTestId("settings-title")).toBeVisible();
  await page.getByTestId("select-category").selectOption({ label: "Sums & Signs" });
  await page.getByTestId("select-difficulty").selectOption("hard");
  await page.getByTestId("select-type").selectOption("boolean");
  await tap(page, "done", "btn-play", "correct-answer");
  await expect(answers(page)).toHaveCount(2);
  await expectFigures(page, { "header-score": "100" });
  expect(Object.fromEntries(batches(bridge)[0] ?? [])).toMatchObject({
    category: "9",
    difficulty: "hard",
    type: "boolean",
  });
  await tap(page, "btn-settings");
  await expect(page.getByTestId("select-difficulty")).toHaveValue("hard");
  await tap(page, "back");
  await expectFigures(page, { "header-score": "100" });
});

test("a filter too narrow is reported before play, after a wait that shows", async ({ page, bridge }) => {
  await bridge.call("trivia_filter", { category: 10 });
  await start(page);
  await expect(page.getByTestId("waiting")).toContainText("espera");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByTestId("warning")).toContainText("menos de cinco perguntas");
  await expect(page.getByTestId("btn-play")).toBeEnabled();
});

test("an expired token is renewed unseen, through the rate limit", async ({ page, bridge }) => {
  await start(page);
  await tap(page, "leave", "confirm");
  const old = (await stored(bridge)).token;
  bridge.services.tokens.clear();
  bridge.services.rest();
  await tap(page, "btn-play");
  await expectFigures(page, { "question-category": "Sums & Signs" });
  await expect(page.getByTestId("offline")).toBeHidden();
  const renewed = (await stored(bridge)).token;
  expect(renewed).not.toBe(old);
  expect(batches(bridge).at(-1)?.get("token")).toBe(renewed);
});

for (const [state, news] of [
  ["cut", "Sem sinal"],
  ["outage", "Serviço fora do ar"],
] as const) {
  test(`with the service ${state}, the game plays from the bank and says so`, async ({ page, bridge }) => {
    await bridge.call("trivia_filter", { difficulty: "easy", kind: "boolean" });
    bridge.services.state = state;
    await start(page);
    await expect(page.getByTestId("offline")).toContainText(news);
    await expect(answers(page)).toHaveText([/^(Verdadeiro|Falso)$/, /^(Verdadeiro|Falso)$/]);
    await expect(page.getByTestId("header-profile-picture")).toHaveJSProperty("naturalWidth", 160);
    await playOut(page, 5);
    await expectFigures(page, { "feedback-total-score": "200" });
  });
}

test("the bank can be chosen, and a picture that never comes holds nothing up", async ({ page, bridge }) => {
  bridge.services.state = "no-pictures";
  await page.goto("/trivia/settings");
  await tap(page, "source-offline");
  await page.getByTestId("select-category").selectOption({ label: "Itens mágicos" });
  await tap(page, "done");
  await signUp(page);
  await tap(page, "btn-play");
  await expectFigures(page, { "question-category": "Itens mágicos" });
  await playOut(page, 0);
  await expectFigures(page, { "feedback-total-question": "0" });
  expect(batches(bridge)).toEqual([]);
});

test("the header stays in view, and leaving a ranked game asks nothing @phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await start(page);
  for (let number = 1; number <= 5; number++) {
    await expect(page.getByText(`${number} de 5`)).toBeInViewport();
    await tap(page, "correct-answer");
    await expect(page.getByTestId("btn-next")).toBeFocused();
    await expect(page.getByTestId("header-score")).toBeInViewport({ ratio: 1 });
    await tap(page, number < 5 ? "btn-next" : "leave");
  }
  await tap(page, "to-ranking");
  await expectFigures(page, { "player-name-0": "Iara" });
});

test("leaving while the questions load starts no game", async ({ page, bridge }) => {
  await bridge.call("trivia_act", { start: { name: "Iara", email: "a@b.c" } });
  await bridge.call("trivia_act", "leave");
  // The service now makes the next game wait.
  const answered = page.waitForResponse((it) => it.request().postData()?.includes('"start"') ?? false);
  await start(page);
  await expect(page.getByTestId("waiting")).toBeVisible();
  await tap(page, "back");
  bridge.services.rest();
  await bridge.stopClock(NOON + 60_000);
  await answered;
  await tap(page, "door-trivia");
  await expect(page.getByTestId("btn-play")).toBeVisible();
  expect((await bridge.call("trivia_act", "look")).game).toBeNull();
});

test("a call that fails at the time-out is made again", async ({ page, bridge }) => {
  await holdTime(page);
  await start(page);
  await expectFigures(page, { timer: "30" });
  await page.route("**/api/trivia_act", (route) => route.fulfill({ json: { Err: { error: "disk-full" } } }));
  await bridge.stopClock(NOON + 31_000);
  await page.clock.runFor(31_000);
  await expect(page.getByTestId("failure")).toBeVisible();
  await page.unrouteAll();
  await page.clock.runFor(4000);
  await expect(page.getByTestId("btn-next")).toBeVisible();
  await expect(page.getByTestId("failure")).toBeHidden();
});
