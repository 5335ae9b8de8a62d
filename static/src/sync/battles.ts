import type { State } from "../battle/state";
import type { Notebook } from "./notebook";

export class Battles {
  static async open(_notebook: Notebook): Promise<Battles> {
    return new Battles();
  }

  stateNow(scenario: string): State {
    throw new Error(`There is no replay yet for ${scenario}.`);
  }

  close(): void {}
}
