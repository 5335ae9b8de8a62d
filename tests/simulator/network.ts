/** What lies between a phone and the server. */
import type { Reply, ServerClient } from "./server-client";
import { MINUTE, SECOND, type World } from "./world";

export const FAULTS = [
  "request lost",
  "request late",
  "request repeated",
  "request cut short",
  "reply lost",
  "reply late",
  "reply cut short",
  "login page",
  "login page in JSON",
  "server busy",
] as const;

/** `bad` draws a fault for two requests in five. A fault's name gives that fault every time. */
export type Signal = "none" | "good" | "bad" | (typeof FAULTS)[number];

const STOCK_REPLIES: Record<string, Reply> = {
  "login page": {
    status: 200,
    content: Buffer.from("<!doctype html><title>Camp Wi-Fi</title><form>Accept the terms</form>"),
  },
  "login page in JSON": { status: 200, content: Buffer.from('{"captive": true, "records": [], "results": []}') },
  "server busy": { status: 503, content: Buffer.from('{"message": "The database is busy."}') },
};

/** As much of a `Response` as the app reads. Node's own builds a stream for each. */
const responseOf = ({ status, type, content }: Reply) =>
  ({
    status,
    headers: { get: (name: string) => (name === "Content-Type" && type) || null },
    text: async () => content.toString(),
    arrayBuffer: async () => new Uint8Array(content).buffer,
  }) as Response;

export function send(world: World, server: ServerClient, signal: Signal, path: string, request: RequestInit) {
  const { chance } = world;
  const fault = signal === "bad" ? (chance.happens(0.4) ? chance.pick(FAULTS) : "good") : signal;
  if (fault !== "good" && fault !== "none") world.count(fault);
  const deliver = (body = request.body as string | undefined) =>
    server.running ? server.request(request.method ?? "GET", path, request.headers ?? {}, body) : null;
  const latency = () => chance.between(10, signal === "bad" ? 900 : 60);

  return new Promise<Response>((resolve, reject) => {
    const fail = () => reject(new TypeError("Failed to fetch"));
    const answer = (reply: Reply | null, delay = latency()) =>
      world.after(delay, () => (reply ? resolve(responseOf(reply)) : fail()));
    request.signal?.addEventListener("abort", fail);
    if (fault === "none") return fail();
    if (fault in STOCK_REPLIES) return answer(STOCK_REPLIES[fault]);
    if (fault === "request lost") return;
    if (fault === "request repeated") world.after(chance.between(SECOND, 20 * MINUTE), deliver);
    world.after(fault === "request late" ? chance.between(5 * SECOND, 20 * MINUTE) : latency(), () => {
      if (fault === "request cut short") return deliver((request.body as string | undefined)?.slice(0, 40));
      const reply = deliver();
      if (fault === "reply late") answer(reply, chance.between(3 * SECOND, 30 * SECOND));
      else if (fault === "reply cut short")
        answer(reply && { ...reply, content: reply.content.subarray(0, reply.content.length >> 1) });
      else if (fault !== "reply lost") answer(reply);
    });
  });
}
