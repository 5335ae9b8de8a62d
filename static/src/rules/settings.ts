/** Checks a scenario's changes to the book, as `rulebooks/settings.py` and `club_chart.py` do. */

import { InputError, isBlankText, oneOf, quoted, readFields, readInput } from "../fields/inputs";
import { CHART_FIELDS } from "../generated/action-fields";
import { GUNS } from "../generated/rules";
import { isObject, type Json } from "../lib/json";
import type { BookDescription } from "./book";

type Chart = Record<"guns" | "vehicles" | "cells", Json[] | null>;

/** Without `sides`, `by_side` may name any side, and any setting that this book lacks. */
export function checkSettings(book: BookDescription, changes: Json, sides?: string[], within = "settings"): void {
  for (const [name, value] of Object.entries(changes)) {
    const [setting, path] = [book.settings.find((each) => each.name === name), `${within}.${name}`];
    if (!setting) throw new InputError("settings", `${quoted(name)} is not a setting of ${book.id}`);
    if (value === null || value === setting.value) continue;
    if (setting.safety) throw new InputError(path, `is a safety rule (${setting.rule}), which no scenario can change`);
    if (setting.type === "chart") checkChart(book.numbers.starter_chart as Chart, value, path);
    else if (setting.type === "by_side") checkBySide(book, setting.settings, value, path, sides);
    else if (setting.type !== "text" || !isBlankText(value)) readInput(setting, value, path);
  }
}

function checkBySide(book: BookDescription, names: string[], raw: unknown, path: string, sides?: string[]): void {
  if (!isObject(raw)) throw new InputError(path, `must be an object of sides, not ${quoted(raw)}`);
  for (const [side, own] of Object.entries(raw)) {
    const inside = `${path}.${side}`;
    if (sides) oneOf(sides, side, path);
    if (!isObject(own)) throw new InputError(inside, `must be an object of settings, not ${quoted(own)}`);
    for (const [name, value] of Object.entries(own).filter(([name]) => sides || names.includes(name))) {
      checkSettings(book, { [oneOf(names, name, inside)]: value }, sides, inside);
    }
  }
}

function checkChart(starter: Chart, raw: unknown, path: string): void {
  const chart = readFields(CHART_FIELDS, raw, path) as Chart;
  chart.guns?.forEach(({ weapon, bore_mm }, place) => {
    if (bore_mm != null || !GUNS.includes(String(weapon))) return;
    throw new InputError(`${path}.guns.${place}.bore_mm`, "is required for a cannon or a recoilless rifle");
  });
  for (const part of ["gun", "vehicle"] as const) {
    const own = chart[`${part}s`]?.map(({ id }) => id) ?? [];
    const twice = own.findIndex((id, place) => own.indexOf(id) < place);
    if (twice >= 0) throw new InputError(`${path}.${part}s.${twice}.id`, `${quoted(own[twice])} is given twice`);
    const known = new Set([...own, ...(starter[`${part}s`] ?? []).map(({ id }) => id)]);
    chart.cells?.forEach((cell, place) => {
      if (known.has(cell[part])) return;
      throw new InputError(`${path}.cells.${place}.${part}`, `${quoted(cell[part])} is not in the chart`);
    });
  }
}
