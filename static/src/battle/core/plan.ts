/** A scenario's plan, as it was given. `battle/core/plan.py` explains the fields and their defaults. */

export interface Phase {
  id: string;
  name: string;
  minute: number;
}

export interface Objective {
  id: string;
  name: string;
  kind: "hold" | "check" | "deed" | "loss";
  points: number;
  sides?: string[];
  from_minute?: number;
  until_minute?: number;
  every_minutes?: number;
  at_minutes?: number[];
  times?: number;
  of?: "men" | "vehicles";
}

export interface Order {
  id: string;
  minute: number;
  title: string;
  to?: string[];
  text?: string;
}

export interface Plan {
  phases?: Phase[];
  objectives?: Objective[];
  orders?: Order[];
}

export function planOf({ plans }: { plans?: Record<string, Plan> }, scenario: string): Plan {
  return plans?.[scenario] ?? {};
}

export function isOpenTo({ sides }: Objective, side: string): boolean {
  return !sides || sides.includes(side);
}
