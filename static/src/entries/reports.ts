// These pages are right without this script. It refreshes the board in place, and opens folded lists for printing.
import "../desk/reports/documents.css";
import "../desk/reports/board.css";
import "../desk/reports/roll-call.css";
import "../desk/reports/report.css";
import "../desk/reports/plan.css";
import "../desk/reports/result.css";
import { enableFullScreenButton, refreshPeriodically } from "../desk/reports/board";

const board = document.querySelector<HTMLElement>(".board");
if (board) {
  refreshPeriodically(board);
  enableFullScreenButton(board);
}

addEventListener("beforeprint", () => {
  for (const unit of document.querySelectorAll<HTMLDetailsElement>("details.unit")) unit.open = true;
});
