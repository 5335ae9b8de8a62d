import type { Draft } from "../../../static/src/battle/core/actions";
import { FakePhone } from "../fake-phone";
import { ServerClient, Weekend } from "../server-client";
import { SECOND, World } from "../world";

/** A small event of its own for one story. */
export class Scene {
  readonly world = new World(1);
  readonly server = new ServerClient(this.world);
  readonly weekend = new Weekend(this.world, this.server, 10);

  blankPhone(): FakePhone {
    return new FakePhone(this.world, this.server);
  }

  async phone(role: string, clockError = 0): Promise<FakePhone> {
    const phone = Object.assign(this.blankPhone(), { clockError });
    await phone.join(this.weekend.joinCode(role, role === "marshal" ? "allied" : undefined));
    await this.world.pass(SECOND);
    return phone;
  }

  /** The nth of the allied men comes to his CCP. */
  arrival(nth = 0): Draft {
    const { tag } = this.weekend.men.filter(({ side }) => side === "allied")[nth];
    return { kind: "arrived", scenario: this.weekend.scenario, subject: tag, ccp: "allied" };
  }

  async sync(...phones: FakePhone[]): Promise<void> {
    for (const phone of phones) {
      phone.signal = "good";
      await this.world.finish(phone.app.syncNow());
    }
  }

  storedIds(): string[] {
    return idsOf(this.weekend.actions());
  }
}

export const idsOf = (actions: readonly { id: string }[]) => actions.map(({ id }) => id).sort();
