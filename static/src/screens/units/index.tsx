import type { ComponentType } from "preact";
import { NotPlayed } from "../../components/not-played";
import { Strengths } from "../../components/subjects/strengths";
import { route } from "../../lib/router";
import { type Played, type RouteProps, usePlayed } from "../../session";
import { Menu, Screen } from "../../ui";
import { Casualties } from "./casualties";
import { CcpPlaces } from "./ccp-places";
import { Drops } from "./drops";
import { Ejections } from "./ejections";
import { Guns } from "./guns";
import { GUN_CHAPTERS, listPlayed, unitsTitle } from "./names";
import { Structures } from "./structures";

interface Page {
  id: string;
  title: string;
  hint: string;
  chapters?: string[];
  Page: ComponentType;
}

const pagesFor = (played: Played): Page[] => [
  {
    id: "guns",
    title: "Guns and ammunition",
    hint: played("propane_guns") ? "Propane bursts, rounds and resupply" : "Rounds and resupply",
    chapters: GUN_CHAPTERS,
    Page: Guns,
  },
  { id: "drops", title: "Paradrops and gliders", hint: "Time standing still", chapters: ["airborne"], Page: Drops },
  {
    id: "casualties",
    title: "Casualties by rule",
    hint: played("civilians", "medics")
      ? listPlayed(played, { "improper shooting": ["civilians"], "foul carry": ["medics"], talking: [] })
      : "Talking, or too near a CCP",
    Page: Casualties,
  },
  {
    id: "structures",
    title: "Bridges and fortifications",
    hint: "Blown, burnt or repaired",
    chapters: ["demolitions"],
    Page: Structures,
  },
  { id: "ccp", title: "Move a CCP", hint: "Its clocks keep running", Page: CcpPlaces },
  { id: "ejections", title: "Ejections", hint: "For the day or the event", Page: Ejections },
];

export default function Units({ path }: RouteProps) {
  const played = usePlayed();
  const pages = pagesFor(played);
  const page = pages.find(({ id }) => id === path[0]);
  if (page?.chapters && !played(...page.chapters)) return <NotPlayed chapters={page.chapters} />;
  const items = pages
    .filter(({ chapters = [] }) => played(...chapters))
    .map(({ id, title, hint }) => ({ title, hint, href: route("units", id) }));
  return page ? (
    <Screen title={page.title} back={route("units")}>
      <page.Page />
    </Screen>
  ) : (
    <Screen title={unitsTitle(played)} back={route("rulings")}>
      <Menu items={items} />
      <Strengths />
    </Screen>
  );
}
