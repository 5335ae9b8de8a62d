// These pages are right without this script. It refreshes the board in place, and opens folded lists for printing.
import "../reports/papers.css";
import "../reports/board.css";
import "../reports/closing.css";
import "../reports/report.css";
import { keepFresh, offerFullScreen } from "../reports/board";

const board = document.querySelector<HTMLElement>(".board");
if (board) {
  keepFresh(board);
  offerFullScreen(board);
}

addEventListener("beforeprint", () => {
  for (const unit of document.querySelectorAll<HTMLDetailsElement>("details.unit")) unit.open = true;
});
