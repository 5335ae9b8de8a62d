// Keeps a double tap from doing two things. For a moment after a tap, an unseen cover lies over the spot and takes the
// second one. Nothing else is covered, so a quick tap on another control works, and the keyboard is never affected.
import "./tap-guard.css";

/** The taps of a double tap are up to 180 ms apart. Nobody reads a new button and aims at it in this time. */
const COVERED_MS = 350;
/** A slow phone may take this long to store a record and show what comes next. */
const WATCHED_MS = 2000;
/** How far a second tap lands from the first, in pixels. */
const FINGER_RADIUS = 24;

const CONTROLS = "a, button, summary, label";

interface Spot {
  x: number;
  y: number;
  control: Element | null;
  /** Without figures, because a countdown does not make a row another control. */
  words: string;
}

const cover = Object.assign(document.createElement("div"), { className: "tap-cover" });
let countdown: Animation | null = null;

function spotAt(x: number, y: number): Spot {
  const top = document.elementsFromPoint(x, y).find((element) => element !== cover);
  const control = top?.closest(CONTROLS) ?? null;
  const words = control?.getAttribute("aria-label") ?? control?.textContent ?? "";
  return { x, y, control, words: words.replace(/\P{L}/gu, "") };
}

const differ = (one: Spot, other: Spot) => one.control !== other.control || one.words !== other.words;

/** Everything outside an open sheet ignores taps, and the cover would too. */
function keepOnTop(): void {
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (countdown && cover.parentElement !== parent) parent.append(cover);
}

function uncover(): void {
  countdown?.cancel();
  countdown = null;
  cover.remove();
}

/** An animation ends with a frame, after any taps that queued while the phone was busy. A timer could end before them. */
function restartCountdown(): void {
  countdown?.cancel();
  countdown = document.documentElement.animate(null, COVERED_MS);
  countdown.onfinish = uncover;
  keepOnTop();
}

function coverBox({ x, y, width, height }: DOMRect, borderRadius = "0"): void {
  Object.assign(cover.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
    borderRadius,
  });
  restartCountdown();
}

function coverFinger({ x, y }: Spot): void {
  coverBox(new DOMRect(x - FINGER_RADIUS, y - FINGER_RADIUS, 2 * FINGER_RADIUS, 2 * FINGER_RADIUS), "50%");
}

/** Covers the spot whenever another control comes to lie there. Gives the function that stops it. */
function watch(tapped: Spot): () => void {
  let last = tapped;
  const until = performance.now() + WATCHED_MS;
  const observer = new MutationObserver(() => {
    keepOnTop();
    if (performance.now() > until) return countdown ? undefined : observer.disconnect();
    const now = spotAt(last.x, last.y);
    if (differ(last, now)) coverFinger(now);
    last = now;
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["open"] });
  return () => observer.disconnect();
}

/** Call once for a page. A control marked `data-repeats` takes every tap, for as long as it stays under the finger. */
export function guardTaps(): void {
  let pressed: Spot | "cover" | null = null;
  let stopWatching = () => {};

  const press = ({ target, clientX, clientY }: PointerEvent) => {
    if (target === cover) {
      pressed = "cover";
      return restartCountdown();
    }
    stopWatching();
    uncover();
    pressed = spotAt(clientX, clientY);
  };
  const click = (event: MouseEvent) => {
    const before = pressed;
    pressed = null;
    // A click from the keyboard or from code has no `detail`.
    if (!before || !event.detail) return;
    if (before === "cover" || differ(before, spotAt(before.x, before.y))) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const control = (event.target as Element).closest(CONTROLS);
    if (!control) return;
    if (!control.hasAttribute("data-repeats")) coverBox(control.getBoundingClientRect());
    stopWatching = watch(before);
  };
  addEventListener("pointerdown", press, true);
  addEventListener("click", click, true);
  // The focus stays where the first tap put it.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
}
