const TIMEOUT_MS = 20_000;

/** Swaps in the server's latest board. Unlike a reload, that keeps the reader's place and survives a lost signal. */
export function refreshPeriodically(board: HTMLElement): void {
  const warning = board.querySelector<HTMLElement>("[data-cut-off]");
  let asking = false;

  async function refresh(): Promise<void> {
    if (asking || document.hidden) return;
    asking = true;
    const fresh = await latestBoard().catch(() => null);
    asking = false;
    if (fresh) board.querySelector("[data-live]")?.replaceWith(fresh);
    if (warning) warning.hidden = fresh !== null;
  }

  setInterval(refresh, Number(board.dataset.refreshSeconds) * 1000);
  document.addEventListener("visibilitychange", refresh);
}

/** Null for any other page, such as a hotspot's or the desk's sign-in. */
async function latestBoard(): Promise<Element | null> {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const reply = await fetch(location.href, { signal: timeout.signal });
  return new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("[data-live]");
}

export function enableFullScreenButton(board: HTMLElement): void {
  const button = document.querySelector<HTMLButtonElement>("[data-full-screen]");
  if (!button || !document.fullscreenEnabled) return;
  button.hidden = false;
  button.addEventListener("click", () => board.requestFullscreen());
}
