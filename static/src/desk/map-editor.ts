/** Edits a pin's position on the map, by mouse, finger or keyboard. The form's field `points` always holds it. */

import { type MapViewer, onPicture, type Point } from "../components/map/viewer";

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.004;
const LONG_STEP = 0.04;

const percent = (fraction: number) => Number((fraction * 100).toFixed(2));

function typedPoints(text: string): Point[] {
  const lines = text.split("\n").map((line) => (line.match(/[^\s,%]+/g) ?? []).map((part) => Number(part) / 100));
  return lines.filter((pair): pair is Point => pair.length === 2 && pair.every((each) => each >= 0 && each <= 1));
}

export function editPosition(editor: HTMLElement, viewer: MapViewer): void {
  const field = editor.querySelector("textarea") as HTMLTextAreaElement;
  const isArea = editor.dataset.area === "true";
  const outline = document.createElementNS("http://www.w3.org/2000/svg", "polygon");
  const handles: HTMLButtonElement[] = [];
  let points = typedPoints(field.value);
  let chosen = points.length - 1;

  function draw(): void {
    outline.setAttribute("points", points.join(" "));
    for (const spare of handles.splice(points.length)) spare.remove();
    for (const [place, [x, y]] of points.entries()) {
      const handle = handles[place] ?? addHandle(place);
      Object.assign(handle.style, { left: `${x * 100}%`, top: `${y * 100}%` });
      const name = isArea ? `Corner ${place + 1}` : "The spot";
      handle.setAttribute("aria-label", `${name}: ${percent(x)}% across, ${percent(y)}% down`);
      handle.setAttribute("aria-current", String(place === chosen));
    }
  }

  function change(place: number, replaced: number, ...added: Point[]): void {
    points.splice(place, replaced, ...added);
    chosen = added.length ? place : Math.min(Math.max(0, place - 1), points.length - 1);
    field.value = points.map((point) => point.map(percent).join(", ")).join("\n");
    draw();
    handles[chosen]?.focus({ preventScroll: true });
  }

  /** A new corner comes after the chosen one. */
  const add = (point: Point) => (isArea ? change(chosen + 1, 0, point) : change(0, points.length, point));

  function pressKey(place: number, press: KeyboardEvent): void {
    const [arrow, [x, y]] = [ARROWS[press.key], points[place] as Point];
    const step = press.shiftKey ? LONG_STEP : STEP;
    if (arrow) change(place, 1, [onPicture(x + arrow[0] * step), onPicture(y + arrow[1] * step)]);
    else if (press.key === "Delete" || press.key === "Backspace") change(place, 1);
    else return;
    press.preventDefault();
  }

  function addHandle(place: number): HTMLButtonElement {
    const handle = Object.assign(document.createElement("button"), {
      type: "button",
      className: "map-handle panzoom-exclude",
    });
    const choose = () => {
      chosen = place;
      draw();
    };
    handle.addEventListener("focus", choose);
    handle.addEventListener("keydown", (press) => pressKey(place, press));
    handle.addEventListener("pointerdown", ({ pointerId }) => {
      handle.setPointerCapture(pointerId);
      choose();
    });
    handle.addEventListener("pointermove", (move) => {
      if (handle.hasPointerCapture(move.pointerId)) change(place, 1, viewer.pointAt(move));
    });
    handles.push(viewer.sheet.appendChild(handle));
    return handle;
  }

  outline.classList.add("map-area");
  editor.querySelector(".map-marks > svg")?.append(outline);
  viewer.onTap = add;
  field.addEventListener("input", () => {
    points = typedPoints(field.value);
    chosen = points.length - 1;
    draw();
  });
  editor.querySelector("[data-add]")?.addEventListener("click", () => add(viewer.middle));
  editor.querySelector("[data-remove]")?.addEventListener("click", () => points.length && change(chosen, 1));
  editor.querySelector(".actions")?.removeAttribute("hidden");
  draw();
}
