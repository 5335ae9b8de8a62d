/** A map of where a shot lands, with directions given as the hours of a clock. */

import type { ComponentChildren } from "preact";
import "./clock-face.css";

export interface Point {
  x: number;
  y: number;
}

export const CENTRE: Point = { x: 0, y: 0 };
export const RADIUS = 100;
const HOURS = Array.from({ length: 12 }, (_, place) => place + 1);

/** Twelve o'clock is up, and SVG's y runs down. */
export function towards(hour: number, distance: number, { x, y } = CENTRE): Point {
  const angle = (hour * Math.PI) / 6;
  return { x: x + distance * Math.sin(angle), y: y - distance * Math.cos(angle) };
}

interface ClockFaceProps {
  label: string;
  /** An hour to show in bold. */
  marked?: number;
  children: ComponentChildren;
}

/** Draws the hours around `children`, and a cross on the aiming point. */
export function ClockFace({ label, marked, children }: ClockFaceProps) {
  return (
    <svg class="clock-face" viewBox="-124 -124 248 248" role="img" aria-label={label}>
      {HOURS.map((hour) => (
        <text key={hour} class={hour === marked ? "clock-face-marked" : undefined} {...towards(hour, RADIUS + 13)}>
          {hour}
        </text>
      ))}
      {children}
      <path class="clock-face-aim" d="M-7 0H7M0-7V7" />
    </svg>
  );
}
