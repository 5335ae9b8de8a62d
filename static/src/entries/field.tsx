import "../styles/base.css";
import { render } from "preact";
import { App } from "../app/app";
import { setPhone } from "../app/hooks";
import { prefetchScreens } from "../app/prefetch";
import { openPhone } from "../sync/phone";
import { watchForUpdates } from "../sync/updates";

const root = document.getElementById("app") as HTMLElement;

watchForUpdates();
openPhone().then(
  (phone) => {
    setPhone(phone);
    render(<App />, root);
    prefetchScreens();
  },
  (fault: Error) => render(<App fault={fault} />, root),
);
