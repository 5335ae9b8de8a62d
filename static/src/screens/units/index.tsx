import type { ComponentType } from "preact";
import { Strengths } from "../../components/subjects/strengths";
import { route } from "../../lib/router";
import type { RouteProps } from "../../session";
import { Menu, Screen } from "../../ui";
import { Casualties } from "./casualties";
import { CcpPlaces } from "./ccp-places";
import { Drops } from "./drops";
import { Ejections } from "./ejections";
import { Guns } from "./guns";
import { Structures } from "./structures";

const PAGES: { id: string; title: string; hint: string; Page: ComponentType }[] = [
  { id: "guns", title: "Guns and ammunition", hint: "Propane bursts, rounds and resupply", Page: Guns },
  { id: "drops", title: "Paradrops and gliders", hint: "Time standing still", Page: Drops },
  { id: "casualties", title: "Casualties by rule", hint: "Improper shooting, foul carry, talking", Page: Casualties },
  { id: "structures", title: "Bridges and fortifications", hint: "Blown, burnt or repaired", Page: Structures },
  { id: "ccp", title: "Move a CCP", hint: "Its clocks keep running", Page: CcpPlaces },
  { id: "ejections", title: "Ejections", hint: "For the day or the event", Page: Ejections },
];

export default function Units({ path }: RouteProps) {
  const page = PAGES.find(({ id }) => id === path[0]);
  return page ? (
    <Screen title={page.title} back={route("units")}>
      <page.Page />
    </Screen>
  ) : (
    <Screen title="Guns and special units" back={route("rulings")}>
      <Menu items={PAGES.map(({ id, title, hint }) => ({ title, hint, href: route("units", id) }))} />
      <Strengths />
    </Screen>
  );
}
