"""A light HTTP client, so that the load leaves the cores to the server. Loopback only; every loop has a deadline."""

import asyncio
import json
import time


def request_bytes(method, path, token="", body=None):
    content = b"" if body is None else json.dumps(body).encode()
    head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
    if content:
        head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
    return f"{head}\r\n".encode() + content


async def _exchange(reader, writer, request):
    started = time.perf_counter()
    writer.write(request)
    head = await reader.readuntil(b"\r\n\r\n")
    body = await reader.readexactly(int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0]))
    return time.perf_counter() - started, head[9:12] == b"200" and b'"rejected"' not in body


async def _client(port, next_request, deadline, pause, delay):
    await asyncio.sleep(delay)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    results = []
    while time.perf_counter() < deadline:
        results.append(await asyncio.wait_for(_exchange(reader, writer, next_request()), 60))
        if pause:
            await asyncio.sleep(pause)
    writer.close()
    return results


def hammer(port, request_makers, seconds, pause=0):
    """One kept-alive connection for each maker. Returns each request's seconds, and how many failed."""

    async def run():
        deadline, spacing = time.perf_counter() + seconds, pause / len(request_makers)
        clients = [_client(port, make, deadline, pause, spacing * place) for place, make in enumerate(request_makers)]
        return [result for results in await asyncio.gather(*clients) for result in results]

    results = asyncio.run(run())
    return [seconds for seconds, _ in results], sum(not ok for _, ok in results)
