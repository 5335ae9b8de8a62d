// The desk works without this script. It adds colour modes, print buttons and a double-click guard.
import "../ui/styles/base.css";
import "../ui/button.css";
import "../ui/notice.css";
import "../desk/forms.css";
import "../desk/tables.css";
import "../desk/pages.css";
import "../desk/tags.css";
import "../desk/frame.css";
import "../desk/print.css";
import { enableColourButtons } from "../desk/colours";
import { ignoreDoubleClicks } from "../desk/double-clicks";

ignoreDoubleClicks();

const colours = document.querySelector<HTMLElement>(".colours");
if (colours) enableColourButtons(colours);

for (const button of document.querySelectorAll<HTMLButtonElement>("button[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}

const zone = document.querySelector<HTMLSelectElement>("select[name=timezone]");
if (zone?.value === "") zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
