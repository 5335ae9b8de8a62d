import "../ui/styles/base.css";
import { render } from "preact";
import { App } from "../shell/app";
import { loadScreen } from "../shell/screen-loader";
import "../shell/common-parts";
import { pathIn } from "../lib/router";
import { clockTime } from "../lib/time";
import { openPhone } from "../phone/phone";
import { watchForUpdates } from "../phone/updates";
import { readStored, setPhone } from "../session";
import { prefetchScreens } from "../shell/prefetch";
import { guardTaps } from "../ui/tap-guard";

function show(fault?: Error): void {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App fault={fault} />, root);
  guardTaps();
  watchForUpdates();
  prefetchScreens();
}

/** Done while the storage is being read: the last screen's code, and the slow first use of Intl. */
async function prepare(): Promise<void> {
  setTimeout(clockTime, 0, 0, "UTC");
  await loadScreen(pathIn(location.hash)[0] ?? String(readStored("home") ?? "tools")).catch(() => {});
}

Promise.all([openPhone(), prepare()]).then(([phone]) => {
  setPhone(phone);
  show();
  phone?.startBackgroundWork();
}, show);
