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

// While the storage is being read, the last screen's code loads and Intl has its slow first use.
const opening = openPhone(undefined, () => clockTime(0, "UTC"));
const loading = loadScreen(pathIn(location.hash)[0] ?? String(readStored("home") ?? "tools")).catch(() => {});

Promise.all([opening, loading]).then(([phone]) => {
  setPhone(phone);
  show();
  phone?.startBackgroundWork();
}, show);
