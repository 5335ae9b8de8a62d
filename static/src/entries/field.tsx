import "../styles/base.css";
import { render } from "preact";
import { App } from "../app/app";
import { loadArea } from "../app/area";
import { setPhone } from "../app/hooks";
import { prefetchScreens } from "../app/prefetch";
import { stored } from "../app/remembered";
import { currentPath } from "../app/router";
import { openPhone } from "../sync/phone";
import { watchForUpdates } from "../sync/updates";

const root = document.getElementById("app") as HTMLElement;

watchForUpdates();
// The screen that the phone last opened on loads while the log is read.
const firstScreen = loadArea(currentPath()[0] ?? String(stored("home") ?? "join")).catch(() => {});
Promise.all([openPhone(), firstScreen]).then(
  ([phone]) => {
    setPhone(phone);
    render(<App />, root);
    prefetchScreens();
  },
  (fault: Error) => render(<App fault={fault} />, root),
);
