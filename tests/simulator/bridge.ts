/** Blocking calls to `backend.py`. Each message is a line of JSON, then as many bytes as its `length` says. */
import { readSync, writeSync } from "node:fs";

const SOCKET = Number(process.env.UMPIRE_BACKEND);
const scratch = Buffer.alloc(1 << 18);

function readInto(buffer: Buffer, from: number): number {
  const length = readSync(SOCKET, buffer, from, buffer.length - from, null);
  if (length === 0) throw new Error("The server has gone.");
  return from + length;
}

export function callBackend(call: object, body: string | Buffer = "") {
  const bytes = Buffer.from(body);
  const message = Buffer.concat([Buffer.from(`${JSON.stringify({ ...call, length: bytes.length })}\n`), bytes]);
  for (let sent = 0; sent < message.length; ) sent += writeSync(SOCKET, message, sent);
  let received = 0;
  while (!scratch.subarray(0, received).includes("\n")) received = readInto(scratch, received);
  const lineEnd = scratch.indexOf("\n");
  const { answer, length } = JSON.parse(scratch.toString("utf8", 0, lineEnd));
  const content = Buffer.allocUnsafe(length);
  for (let held = scratch.copy(content, 0, lineEnd + 1, received); held < length; ) held = readInto(content, held);
  return { answer, content };
}
