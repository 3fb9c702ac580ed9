// This module mocks Open Trivia DB and Gravatar on loopback, with the real tokens, response codes and rate limit.

import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

interface Question {
  type: string;
  difficulty: string;
  category: string;
  question: string;
  correct_answer: string;
  incorrect_answers: string[];
}

/** The hash of `myemailaddress@example.com`, which is the only e-mail that has a picture. */
export const KNOWN_EMAIL_HASH = "0bc83cb571cd1c50ba6f3e8a78ef1346";
const RATE_LIMIT_MS = 5000;
const CATEGORIES = [
  { id: 9, name: "Sums & Signs" },
  { id: 10, name: "Rare Birds" },
];

/** The first category has six questions of each difficulty and type. The second category has two in all. */
const QUESTIONS: Question[] = ["medium", "hard", "easy"].flatMap((difficulty) =>
  ["multiple", "boolean"].flatMap((type) =>
    [1, 2, 3, 4, 5, 6].map((number) => ({
      type,
      difficulty,
      category: "Sums &amp; Signs",
      question: `Which &quot;tag&quot; is &lt;i&gt;n&ordm; ${number}&lt;/i&gt;, &amp;lt;?`,
      correct_answer: type === "boolean" ? "True" : " &lt;b&gt; ",
      incorrect_answers: type === "boolean" ? ["False"] : ["&lt;1%", "Pok&eacute;mon", "It&#039;s none"],
    })),
  ),
);
QUESTIONS.push(...QUESTIONS.slice(0, 2).map((question) => ({ ...question, category: "Rare Birds" })));

export class MockServices {
  /** The URL of every request that has been received. */
  readonly requests: URL[] = [];
  /** The questions that have been sent to each session token. Clearing the map expires every token. */
  readonly tokens = new Map<string, Set<Question>>();
  /** `outage` serves an HTML page, `cut` drops the connection, and `no-pictures` never answers for an avatar. */
  state: "up" | "outage" | "cut" | "no-pictures" = "up";
  /** The release feed and its installers, keyed by URL path. */
  readonly files = new Map<string, string | Buffer>();
  private lastCall = Number.NEGATIVE_INFINITY;
  private readonly server = createServer(({ url }, response) => this.handle(new URL(url ?? "", this.url), response));

  static async start(): Promise<MockServices> {
    const services = new MockServices();
    await new Promise<void>((resolve) => services.server.listen(0, "127.0.0.1", resolve));
    services.server.unref();
    return services;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get environment(): Record<string, string> {
    const feed = this.files.size > 0 ? `${this.url}/releases/latest.json` : "";
    const services = { TAVERNA_TRIVIA_URL: this.url, TAVERNA_GRAVATAR_URL: this.url, TAVERNA_RELEASE_FEED: feed };
    return { ...services, TAVERNA_NETWORK: "loopback" };
  }

  /** Serves a release feed. Only a backend that starts after the first call is given the feed's URL. */
  publishRelease(feed: object): void {
    this.files.set("/releases/latest.json", JSON.stringify(feed));
  }

  /** Lifts the rate limit, as if five seconds had passed. */
  resetRateLimit(): void {
    this.lastCall = Number.NEGATIVE_INFINITY;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async handle(url: URL, response: ServerResponse): Promise<void> {
    this.requests.push(url);
    if (this.state === "cut") {
      response.destroy();
    } else if (this.state === "outage") {
      response.writeHead(200, { "content-type": "text/html" }).end("<html><body>Back soon</body></html>");
    } else if (url.pathname.startsWith("/releases/")) {
      response.writeHead(this.files.has(url.pathname) ? 200 : 404).end(this.files.get(url.pathname));
    } else if (!url.pathname.startsWith("/avatar/")) {
      const body = this.triviaResponse(url.pathname, url.searchParams);
      response
        .writeHead("result" in body ? 429 : 200, { "content-type": "application/json" })
        .end(JSON.stringify(body));
    } else if (this.state === "up") {
      const isKnown = url.pathname === `/avatar/${KNOWN_EMAIL_HASH}`;
      response.writeHead(isKnown ? 200 : 404).end(isKnown ? await readFile("../icons/128x128.png") : "");
    }
  }

  private triviaResponse(path: string, query: URLSearchParams): object {
    const token = query.get("token");
    const seen = token === null ? new Set<Question>() : this.tokens.get(token);
    if (path === "/api_category.php") return { trivia_categories: CATEGORIES };
    if (path === "/api_token.php") {
      if (query.get("command") === "reset" && !seen) return { response_code: 3, token: "" };
      const issued = token ?? randomUUID().replaceAll("-", "");
      this.tokens.set(issued, new Set());
      return { response_code: 0, token: issued };
    }
    if (performance.now() - this.lastCall < RATE_LIMIT_MS) return { response_code: 5, result: [] };
    this.lastCall = performance.now();
    if (!seen) return { response_code: 3, results: [] };
    const amount = Number(query.get("amount"));
    const category = CATEGORIES.find(({ id }) => String(id) === query.get("category"))?.name.replace("&", "&amp;");
    if (!(amount >= 1 && amount <= 50) || (query.has("category") && !category))
      return { response_code: 2, results: [] };
    const wanted = { category, difficulty: query.get("difficulty"), type: query.get("type") };
    const fits = (it: Question): boolean =>
      (["category", "difficulty", "type"] as const).every((key) => it[key] === (wanted[key] ?? it[key]));
    const results = QUESTIONS.filter((it) => fits(it) && !seen.has(it)).slice(0, amount);
    if (results.length < amount) return { response_code: token === null ? 1 : 4, results: [] };
    for (const question of results) seen.add(question);
    return { response_code: 0, results };
  }
}
