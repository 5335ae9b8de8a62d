/**
 * Plain http has no service worker, and screens load on first use. Fetching them all while there is a signal leaves
 * them in the browser's own cache, so that an open app keeps working without one.
 */
export async function prefetchScreens(): Promise<void> {
  if ("serviceWorker" in navigator) return;
  try {
    const { field } = await (await fetch("static/assets.json", { cache: "no-cache" })).json();
    await Promise.all(field.all.map(async (name: string) => (await fetch(`static/${name}`)).blob()));
  } catch {
    // Each screen still loads when it is opened, if the signal is back by then.
  }
}
