/** The server, as the simulation and the organiser see it. `backend.py` runs it. */
import { readSync, writeSync } from "node:fs";
import type { World } from "./world";

export interface Reply {
  status: number;
  text: string;
}

const SOCKET = Number(process.env.UMPIRE_BACKEND);
const scratch = Buffer.alloc(1 << 18);

function exchangeLines(question: object) {
  const line = Buffer.from(`${JSON.stringify(question)}\n`);
  for (let sent = 0; sent < line.length; ) sent += writeSync(SOCKET, line, sent);
  let answer = "";
  while (!answer.endsWith("\n")) {
    const length = readSync(SOCKET, scratch);
    if (length === 0) throw new Error("The server has gone.");
    answer += scratch.toString("ascii", 0, length);
  }
  return JSON.parse(answer);
}

let running = false;

export class ServerClient {
  /** How far ahead the server's clock is. */
  clockError = 0;
  readonly #token: string;

  constructor(private readonly world: World) {
    this.#token = this.command("token");
    this.start();
  }

  get running(): boolean {
    return running;
  }

  start(): void {
    if (!running) this.#ask({ do: "start" });
    running = true;
  }

  stop(): void {
    this.#ask({ do: "stop" });
    running = false;
  }

  command(name: "token" | "backup" | "restore"): string {
    return this.#ask({ do: "command", name });
  }

  restore(): void {
    this.stop();
    this.command("restore");
    this.start();
  }

  request(method: string, path: string, headers: object, body?: string): Reply {
    this.world.count("requests");
    return this.#ask({ do: "request", method, path, headers, body });
  }

  /** The API with the organiser's token. It insists on success. */
  api(method: string, path: string, body?: object | string, type = "application/json") {
    const headers = { Authorization: `Bearer ${this.#token}`, "Content-Type": type };
    const text = typeof body === "object" ? JSON.stringify(body) : body;
    const reply = this.request(method, `/api/v1${path}`, headers, text);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.text}`);
    return JSON.parse(reply.text);
  }

  #ask(call: object) {
    return exchangeLines({ ...call, now: this.world.now + this.clockError });
  }
}

export interface Man {
  tag: string;
  side: string;
  role: string;
}

/** An event with a roster and a scenario that starts now. Every fiftieth man is a partisan. */
export class Weekend {
  readonly event: string;
  readonly scenario: string;
  men: Man[] = [];

  constructor(
    readonly world: World,
    readonly server: ServerClient,
    men: number,
  ) {
    this.event = server.api("POST", "/events", { name: "Spring Tactical", timezone: "America/Chicago" }).id;
    this.enlist(men);
    this.scenario = this.addScenario("The crossroads");
  }

  api(method: string, path: string, body?: object | string, type?: string) {
    return this.server.api(method, `/events/${this.event}${path}`, body, type);
  }

  addScenario(name: string): string {
    return this.api("POST", "/scenarios", { name, starts_at: new Date(this.world.now).toISOString() }).id;
  }

  enlist(count: number): void {
    const rows = Array.from({ length: count }, (_, index) => {
      const number = this.men.length + index + 1;
      return `${number},Soldier ${number},${number % 2 ? "allied" : "axis"},Company ${number % 9},${number % 50 === 5 ? "partisan" : "soldier"}`;
    });
    const head = 'Content-Disposition: form-data; name="file"; filename="roster.csv"';
    const form = ["--cut", head, "", "number,name,side,unit,role", ...rows, "--cut--", ""].join("\r\n");
    this.men = this.api("POST", "/roster", form, "multipart/form-data; boundary=cut").participants;
  }

  /** What phones have offered, because the server has lost it. */
  lostKeys(): string[] {
    return this.api("GET", "/absent").parts.flatMap(({ key, deleted }) => (deleted ? [] : [key]));
  }

  takeBackLost(): void {
    this.world.count("parts taken back", this.api("POST", "/absent/take-back", { keys: this.lostKeys() }).keys.length);
  }

  joinCode(role: string, ccp?: string): string {
    return this.api("POST", "/join-codes", { role, ccp }).code;
  }

  actions() {
    const all = [];
    for (let page = { more: true, cursor: "", actions: [] }; page.more; ) {
      page = this.api("GET", `/actions?after=${page.cursor}`);
      all.push(...page.actions);
    }
    return all;
  }

  stateAt(time: number) {
    return this.server.api("GET", `/scenarios/${this.scenario}/state?at=${new Date(time).toISOString()}`);
  }
}
