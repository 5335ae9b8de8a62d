// The house rules form works without this script. It redraws the briefing, adds rows, and hides what is not played.
import "../desk/reports/documents.css";
import "../desk/house-rules.css";
import { addRowsAsNeeded, followUnits, hideWhatIsOff, previewWhileTyping } from "../desk/house-rules";

const form = document.querySelector<HTMLFormElement>("form[data-preview]");
const briefing = document.querySelector<HTMLElement>(".house-briefing");
if (form && briefing) {
  addRowsAsNeeded(form);
  followUnits(form);
  hideWhatIsOff(form);
  previewWhileTyping(form, briefing);
}
