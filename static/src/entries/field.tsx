import "../styles/base.css";
import { render } from "preact";
import { App } from "../app/app";
import { loadArea } from "../app/area";
import "../app/common-parts";
import { setPhone } from "../app/hooks";
import { prefetchScreens } from "../app/prefetch";
import { stored } from "../app/remembered";
import { pathIn } from "../app/router";
import { openPhone } from "../sync/phone";
import { watchForUpdates } from "../sync/updates";
import { guardTaps } from "../ui/tap-guard";
import { clockTime } from "../ui/time";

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
  await loadArea(pathIn(location.hash)[0] ?? String(stored("home") ?? "join")).catch(() => {});
  clockTime(0, "UTC");
}

Promise.all([openPhone(), prepare()]).then(([phone]) => {
  setPhone(phone);
  show();
  phone?.settleIn();
}, show);
