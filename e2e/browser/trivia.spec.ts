import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import type { Bridge } from "../support/bridge";
import { expect, test } from "../support/fixtures";
import { expectTexts, restart, tap, tapFast } from "../support/player";
import { KNOWN_EMAIL_HASH } from "../support/services";
import { answerAllQuestions, fillPlayerForm } from "../support/trivia";

const NOON = Date.UTC(2030, 0, 1, 12);

test.use({ guest: false });
test.beforeEach(({ bridge }) => bridge.stopClock(NOON));

function answers(page: Page): Locator {
  return page.getByTestId(/^(correct-answer|wrong-answer-\d)$/);
}

async function stored(bridge: Bridge): Promise<{ token?: string; state?: unknown }> {
  return JSON.parse(await readFile(join(bridge.folder, "preferences.json"), "utf8"));
}

/** Returns the query of each request for a batch of questions. */
function batches(bridge: Bridge): URLSearchParams[] {
  return bridge.services.requests.filter((url) => url.pathname === "/api.php").map((url) => url.searchParams);
}

async function startGame(page: Page): Promise<void> {
  await page.goto("/trivia");
  await fillPlayerForm(page);
  await tap(page, "btn-play");
}

/** Stops the page's clock, which then advances only when the test runs it. */
async function stopPageClock(page: Page): Promise<void> {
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
    await fillPlayerForm(page, name, email);
    await expect(play).toBeDisabled();
  }
  await fillPlayerForm(page, "<b>Iara</b>");
  await play.click();
  await expectTexts(page, { "header-player-name": "<b>Iara</b>", "header-score": "0" });
  await expect(page.getByTestId("header-profile-picture")).toHaveAttribute("src", /^data:image\/jpeg/);
  const [token] = bridge.services.tokens.keys();
  expect([(await stored(bridge)).token, ...batches(bridge).map((query) => query.get("token"))]).toEqual([token, token]);
});

test("a question's text is decoded once, and answering colours, marks and disables every option", async ({ page }) => {
  await startGame(page);
  await expectTexts(page, {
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
  for (const button of wrong) {
    await expect(button).toHaveCSS("border", "3px solid rgb(255, 0, 0)");
    await expect(button.getByRole("img", { name: "Errada" })).toBeVisible();
  }
  for (const button of await answers(page).all()) await expect(button).toBeDisabled();
  await expectTexts(page, { "btn-next": "Próxima", "header-score": "0" });
});

test("a medium answer with 17 seconds left scores 44, once, and stops the countdown", async ({ page, bridge }) => {
  await stopPageClock(page);
  await startGame(page);
  await expectTexts(page, { timer: "30" });
  await page.clock.runFor(13_000);
  await bridge.stopClock(NOON + 13_000);
  await expectTexts(page, { timer: "17" });
  await expect(page.getByText("Acertar agora vale 44 pontos")).toBeVisible();
  await tapFast(page.getByTestId("correct-answer"), 2);
  await expectTexts(page, { "header-score": "44" });
  await page.clock.runFor(40_000);
  await expectTexts(page, { timer: "17" });
  const player = { name: "Iara", assertions: 1, score: 44, gravatarEmail: "MyEmailAddress@example.com" };
  expect((await stored(bridge)).state).toEqual({ player });
  await tap(page, "btn-next");
  await expectTexts(page, { timer: "30", "header-score": "44" });
});

test("running out of time counts as wrong, and the backend's deadline decides", async ({ page, bridge }) => {
  await stopPageClock(page);
  await startGame(page);
  await expectTexts(page, { timer: "30" });
  await page.clock.runFor(30_000);
  await expect(page.getByTestId("correct-answer")).toHaveCSS("border", "3px solid rgb(6, 240, 15)");
  await expect(page.getByTestId("correct-answer")).toBeDisabled();
  await expectTexts(page, { timer: "0", "header-score": "0" });
  await tap(page, "btn-next");
  await expectTexts(page, { timer: "30" });
  await bridge.stopClock(NOON + 31_000);
  await tap(page, "correct-answer");
  await expectTexts(page, { outcome: "O tempo acabou.", "header-score": "0" });
});

test("two games give their feedback, and each enters the ranking once, highest first @both", async ({
  page,
  bridge,
}) => {
  await startGame(page);
  await answerAllQuestions(page, 2);
  // With the clock stopped, a medium question is worth 10 + 30 × 2.
  await expectTexts(page, {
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
  await fillPlayerForm(page, "Caio", "caio@example.com");
  bridge.services.resetRateLimit();
  await tap(page, "btn-play");
  await expectTexts(page, { "header-score": "0" });
  await answerAllQuestions(page, 3);
  await expectTexts(page, { "feedback-text": "Mandou bem!", "feedback-total-question": "3" });

  await tap(page, "btn-ranking");
  await expect(page.getByTestId("ranking-title")).toBeVisible();
  await expect(page.getByTestId(/^player-(name|score)-/)).toHaveText(["Caio", "210", "Iara", "140"]);
  await expectTexts(page, { "player-name-0": "Caio", "player-score-1": "140" });
  await expect(page.getByTestId("player-picture-0")).toHaveAttribute("src", "/sigil.svg");
  await expect(page.getByTestId("player-picture-1")).toHaveAttribute("src", /^data:/);
  const picture = `${bridge.services.url}/avatar/${KNOWN_EMAIL_HASH}`;
  expect((await bridge.call("trivia_ranking", {}))[1]).toEqual({ name: "Iara", score: 140, picture });
  expect(bridge.services.requests.filter((url) => url.href.startsWith(picture))).toHaveLength(1);
  await tap(page, "btn-go-home");
  await expect(page.getByTestId("btn-play")).toBeVisible();
});

test("the settings filter the questions, and are reached from the header too @both", async ({ page, bridge }) => {
  await page.goto("/trivia");
  await fillPlayerForm(page);
  await tap(page, "btn-settings");
  await expect(page.getByTestId("settings-title")).toBeVisible();
  await page.getByTestId("select-category").selectOption({ label: "Sums & Signs" });
  await page.getByTestId("select-difficulty").selectOption("hard");
  await page.getByTestId("select-type").selectOption("boolean");
  await tap(page, "done", "btn-play", "correct-answer");
  await expect(answers(page)).toHaveCount(2);
  await expectTexts(page, { "header-score": "100" });
  expect(Object.fromEntries(batches(bridge)[0] ?? [])).toMatchObject({
    category: "9",
    difficulty: "hard",
    type: "boolean",
  });
  await tap(page, "btn-settings");
  await expect(page.getByTestId("select-difficulty")).toHaveValue("hard");
  await tap(page, "back");
  await expectTexts(page, { "header-score": "100" });
});

test("a filter that is too narrow is reported before the game, after a visible wait", async ({ page, bridge }) => {
  await bridge.call("trivia_filter", { category: 10 });
  await startGame(page);
  await expect(page.getByTestId("waiting")).toContainText("espera");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByTestId("warning")).toContainText("menos de cinco perguntas");
  await expect(page.getByTestId("btn-play")).toBeEnabled();
});

test("an expired token is renewed silently, despite the rate limit", async ({ page, bridge }) => {
  await startGame(page);
  await tap(page, "leave", "confirm");
  const old = (await stored(bridge)).token;
  bridge.services.tokens.clear();
  bridge.services.resetRateLimit();
  await tap(page, "btn-play");
  await expectTexts(page, { "question-category": "Sums & Signs" });
  await expect(page.getByTestId("offline")).toBeHidden();
  const renewed = (await stored(bridge)).token;
  expect(renewed).not.toBe(old);
  expect(batches(bridge).at(-1)?.get("token")).toBe(renewed);
});

for (const [state, notice] of [
  ["cut", "Sem sinal"],
  ["outage", "Serviço fora do ar"],
] as const) {
  test(`in the service state ${state}, the game uses the offline questions and says so`, async ({ page, bridge }) => {
    await bridge.call("trivia_filter", { difficulty: "easy", kind: "boolean" });
    bridge.services.state = state;
    await startGame(page);
    await expect(page.getByTestId("offline")).toContainText(notice);
    await expect(answers(page)).toHaveText([/^(Verdadeiro|Falso)$/, /^(Verdadeiro|Falso)$/]);
    await expect(page.getByTestId("header-profile-picture")).toHaveJSProperty("naturalWidth", 160);
    await answerAllQuestions(page, 5);
    await expectTexts(page, { "feedback-total-score": "200" });
  });
}

test("the offline questions can be chosen, and a picture that never loads blocks nothing", async ({ page, bridge }) => {
  bridge.services.state = "no-pictures";
  await page.goto("/trivia/settings");
  await tap(page, "source-offline");
  await page.getByTestId("select-category").selectOption({ label: "Itens mágicos" });
  await tap(page, "done");
  await fillPlayerForm(page);
  await tap(page, "btn-play");
  await expectTexts(page, { "question-category": "Itens mágicos" });
  await answerAllQuestions(page, 0);
  await expectTexts(page, { "feedback-total-question": "0" });
  expect(batches(bridge)).toEqual([]);
});

test("the header stays in view, and leaving a ranked game asks nothing", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await startGame(page);
  for (let number = 1; number <= 5; number++) {
    await expect(page.getByText(`${number} de 5`)).toBeInViewport();
    await tap(page, "correct-answer");
    await expect(page.getByTestId("btn-next")).toBeFocused();
    await expect(page.getByTestId("header-score")).toBeInViewport({ ratio: 1 });
    await tap(page, number < 5 ? "btn-next" : "leave");
  }
  await tap(page, "to-ranking");
  await expectTexts(page, { "player-name-0": "Iara" });
});

test("leaving while the questions load starts no game", async ({ page, bridge }) => {
  await bridge.call("trivia_act", { start: { name: "Iara", email: "a@b.c" } });
  await bridge.call("trivia_act", "leave");
  // The service's rate limit now makes the next game wait.
  const answered = page.waitForResponse((it) => it.request().postData()?.includes('"start"') ?? false);
  await startGame(page);
  await expect(page.getByTestId("waiting")).toBeVisible();
  await tap(page, "back");
  bridge.services.resetRateLimit();
  await bridge.stopClock(NOON + 60_000);
  await answered;
  await tap(page, "door-trivia");
  await expect(page.getByTestId("btn-play")).toBeVisible();
  expect((await bridge.call("trivia_act", "look")).game).toBeNull();
});

test("a call that fails when the time runs out is retried", async ({ page, bridge }) => {
  await stopPageClock(page);
  await startGame(page);
  await expectTexts(page, { timer: "30" });
  await page.route("**/api/trivia_act", (route) => route.fulfill({ json: { Err: { error: "disk-full" } } }));
  await bridge.stopClock(NOON + 31_000);
  await page.clock.runFor(31_000);
  await expect(page.getByTestId("failure")).toBeVisible();
  await page.unrouteAll();
  await page.clock.runFor(4000);
  await expect(page.getByTestId("btn-next")).toBeVisible();
  await expect(page.getByTestId("failure")).toBeHidden();
});
