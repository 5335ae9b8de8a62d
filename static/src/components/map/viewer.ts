/** Pans and zooms the map, by finger, wheel or button, on phones and at the desk. Pins keep their size. */

import Panzoom from "@panzoom/panzoom";
import { placeLabels } from "./labels";

/** Across and down, as fractions of the picture. */
export type Point = [number, number];

const MOST_ZOOM = 16;
const ZOOM_STEP = 1.6;
const CLOSE_ZOOM = 2.5;
/** A finger that moves further than this, in pixels, is panning. */
const TAP_SLOP = 10;

export const onPicture = (fraction: number) => Math.round(Math.min(1, Math.max(0, fraction)) * 10_000) / 10_000;

export class MapViewer {
  readonly sheet: HTMLElement;
  onTap: (point: Point) => void = () => {};
  readonly #frame: HTMLElement;
  readonly #panzoom: ReturnType<typeof Panzoom>;
  readonly #resizes = new ResizeObserver(() => this.redraw());

  constructor(map: Element) {
    const part = (name: string) => map.querySelector(`.map-${name}`) as HTMLElement;
    const [frame, stage, buttons] = [part("frame"), part("stage"), part("buttons")];
    [this.#frame, this.sheet] = [frame, part("sheet")];
    frame.classList.add("map-live");
    this.#panzoom = Panzoom(stage, { minScale: 1, maxScale: MOST_ZOOM, contain: "outside", step: 0.8 });
    stage.addEventListener("panzoomchange", () => this.redraw());
    // A plain wheel scrolls the page. A trackpad's pinch comes with Ctrl.
    frame.addEventListener("wheel", (wheel) => wheel.ctrlKey && this.#panzoom.zoomWithWheel(wheel));
    buttons.hidden = false;
    buttons.addEventListener("click", ({ target }) => this.#move((target as HTMLElement).dataset.move));
    this.#watchTaps(stage);
    this.#resizes.observe(frame);
  }

  /** Call after the pins have changed. */
  redraw(): void {
    const { clientWidth, clientHeight } = this.#frame;
    const ratio = Number(this.sheet.dataset.ratio);
    const width = Math.min(clientWidth, clientHeight * ratio);
    Object.assign(this.sheet.style, { width: `${width}px`, height: `${width / ratio}px` });
    this.sheet.style.setProperty("--zoom", String(this.#panzoom.getScale()));
    placeLabels(this.#frame);
  }

  pointAt({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { x, y, width, height } = this.sheet.getBoundingClientRect();
    return [onPicture((clientX - x) / width), onPicture((clientY - y) / height)];
  }

  get middle(): Point {
    const { x, y, width, height } = this.#frame.getBoundingClientRect();
    return this.pointAt({ clientX: x + width / 2, clientY: y + height / 2 });
  }

  /** Zooms in on a point. */
  show([x, y]: Point): void {
    const [panzoom, { sheet }] = [this.#panzoom, this];
    // Panzoom pans to its start in a timer of its own. It measures the page to pan, so the zoom must be drawn first.
    setTimeout(() => {
      panzoom.zoom(Math.max(CLOSE_ZOOM, panzoom.getScale()));
      requestAnimationFrame(() => panzoom.pan((0.5 - x) * sheet.offsetWidth, (0.5 - y) * sheet.offsetHeight));
    });
  }

  close(): void {
    this.#resizes.disconnect();
    this.#panzoom.destroy();
  }

  #move(move: string | undefined): void {
    const panzoom = this.#panzoom;
    const scale = panzoom.getScale();
    const step = this.#frame.clientWidth / 3 / scale;
    const pan = (x: number, y: number) => panzoom.pan(x * step, y * step, { relative: true });
    const moves: Record<string, () => unknown> = {
      in: () => panzoom.zoom(scale * ZOOM_STEP),
      out: () => panzoom.zoom(scale / ZOOM_STEP),
      all: () => panzoom.zoom(1),
      left: () => pan(1, 0),
      right: () => pan(-1, 0),
      up: () => pan(0, 1),
      down: () => pan(0, -1),
    };
    moves[move ?? ""]?.();
  }

  #watchTaps(stage: HTMLElement): void {
    let pressed: PointerEvent | null = null;
    const isOnSheet = ({ target }: Event) =>
      this.sheet.contains(target as Node) && !(target as Element).closest("button");
    // A second finger makes it a pinch.
    stage.addEventListener("pointerdown", (down) => {
      pressed = down.isPrimary && down.button === 0 && isOnSheet(down) ? down : null;
    });
    stage.addEventListener("pointerup", (up) => {
      const still = pressed && Math.hypot(up.clientX - pressed.clientX, up.clientY - pressed.clientY) < TAP_SLOP;
      pressed = null;
      if (still) this.onTap(this.pointAt(up));
    });
  }
}
