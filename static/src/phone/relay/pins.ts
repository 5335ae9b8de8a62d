/** Checks a map and its pins that come from another phone. */

import type { Pin } from "../../battle";
import { PIN_KINDS } from "../../generated/map";
import { isObject } from "../../lib/json";

const isPoint = (point: unknown) => Array.isArray(point) && point.length === 2 && point.every(Number.isFinite);

function isPin(pin: unknown): boolean {
  if (!isObject(pin)) return false;
  const { points, ...words } = pin;
  const named = Object.values(words).every((word) => typeof word === "string") && String(pin.kind) in PIN_KINDS;
  return named && Array.isArray(points) && points.length > 0 && points.every(isPoint);
}

export const areValidPins = (pins: unknown): pins is Pin[] => Array.isArray(pins) && pins.every(isPin);

export function isValidMap(map: unknown): boolean {
  return isObject(map) && typeof map.version === "string" && isPoint([map.width, map.height]) && areValidPins(map.pins);
}
