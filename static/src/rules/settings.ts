/** Checks a scenario's changes to the book, as `rulebooks/settings.py` and `club_chart.py` do. */

import { InputError, isBlankText, quoted, readFields, readInput } from "../fields/inputs";
import { CHART_FIELDS } from "../generated/action-fields";
import { GUNS } from "../generated/rules";
import type { Json } from "../lib/json";
import type { BookDescription } from "./book";

type Chart = Record<"guns" | "vehicles" | "cells", Json[] | null>;

export function checkSettings(book: BookDescription, changes: Json): void {
  for (const [name, value] of Object.entries(changes)) {
    const [setting, path] = [book.settings.find((each) => each.name === name), `settings.${name}`];
    if (!setting) throw new InputError("settings", `${quoted(name)} is not a setting of ${book.id}`);
    if (value === null || value === setting.value) continue;
    if (setting.safety) throw new InputError(path, `is a safety rule (${setting.rule}), which no scenario can change`);
    if (setting.type === "chart") checkChart(book.numbers.starter_chart as Chart, value, path);
    else if (setting.type !== "text" || !isBlankText(value)) readInput(setting, value, path);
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
