// Open Trivia DB and Gravatar on loopback, with the real ones' tokens, codes and rate limit.

import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

interface Listed {
  type: string;
  difficulty: string;
  category: string;
  question: string;
  correct_answer: string;
  incorrect_answers: string[];
}

/** Of `myemailaddress@example.com`, the one e-mail with a picture. */
export const KNOWN_HASH = "0bc83cb571cd1c50ba6f3e8a78ef1346";
const RATE_LIMIT_MS = 5000;
const CATEGORIES = [
  { id: 9, name: "Sums & Signs" },
  { id: 10, name: "Rare Birds" },
];

/** Six of each difficulty and type in the first category, and two in the second. */
const QUESTIONS: Listed[] = ["medium", "hard", "easy"].flatMap((difficulty) =>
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

export class Services {
  /** Every request so far. */
  readonly asked: URL[] = [];
  /** What each token has been sent. Clearing it expires them all. */
  readonly tokens = new Map<string, Set<Listed>>();
  /** `outage` serves a page, `cut` drops the connection, and `no-pictures` never answers for one. */
  state: "up" | "outage" | "cut" | "no-pictures" = "up";
  /** By path: a release feed and its installers. */
  readonly files = new Map<string, string | Buffer>();
  private lastCall = Number.NEGATIVE_INFINITY;
  private readonly server = createServer(({ url }, response) => this.answer(new URL(url ?? "", this.url), response));

  static async start(): Promise<Services> {
    const services = new Services();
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

  /** A backend that starts after this has a release feed. */
  announce(feed: object): void {
    this.files.set("/releases/latest.json", JSON.stringify(feed));
  }

  /** As if five seconds had gone by. */
  rest(): void {
    this.lastCall = Number.NEGATIVE_INFINITY;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async answer(url: URL, response: ServerResponse): Promise<void> {
    this.asked.push(url);
    if (this.state === "cut") {
      response.destroy();
    } else if (this.state === "outage") {
      response.writeHead(200, { "content-type": "text/html" }).end("<html><body>Back soon</body></html>");
    } else if (url.pathname.startsWith("/releases/")) {
      response.writeHead(this.files.has(url.pathname) ? 200 : 404).end(this.files.get(url.pathname));
    } else if (!url.pathname.startsWith("/avatar/")) {
      const body = this.reply(url.pathname, url.searchParams);
      response
        .writeHead("result" in body ? 429 : 200, { "content-type": "application/json" })
        .end(JSON.stringify(body));
    } else if (this.state === "up") {
      const isKnown = url.pathname === `/avatar/${KNOWN_HASH}`;
      response.writeHead(isKnown ? 200 : 404).end(isKnown ? await readFile("../icons/128x128.png") : "");
    }
  }

  private reply(page: string, query: URLSearchParams): object {
    const token = query.get("token");
    const seen = token === null ? new Set<Listed>() : this.tokens.get(token);
    if (page === "/api_category.php") return { trivia_categories: CATEGORIES };
    if (page === "/api_token.php") {
      if (query.get("command") === "reset" && !seen) return { response_code: 3, token: "" };
      const given = token ?? randomUUID().replaceAll("-", "");
      this.tokens.set(given, new Set());
      return { response_code: 0, token: given };
    }
    if (performance.now() - this.lastCall < RATE_LIMIT_MS) return { response_code: 5, result: [] };
    this.lastCall = performance.now();
    if (!seen) return { response_code: 3, results: [] };
    const amount = Number(query.get("amount"));
    const category = CATEGORIES.find(({ id }) => String(id) === query.get("category"))?.name.replace("&", "&amp;");
    if (!(amount >= 1 && amount <= 50) || (query.has("category") && !category))
      return { response_code: 2, results: [] };
    const wanted = { category, difficulty: query.get("difficulty"), type: query.get("type") };
    const fits = (it: Listed): boolean =>
      (["category", "difficulty", "type"] as const).every((key) => it[key] === (wanted[key] ?? it[key]));
    const results = QUESTIONS.filter((it) => fits(it) && !seen.has(it)).slice(0, amount);
    if (results.length < amount) return { response_code: token === null ? 1 : 4, results: [] };
    for (const each of results) seen.add(each);
    return { response_code: 0, results };
  }
}
