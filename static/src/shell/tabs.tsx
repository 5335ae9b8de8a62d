import { route } from "../lib/router";
import { useBattle, usePhone, useScenarioChoice } from "../session/hooks";
import { isRefereesPhone } from "../session/roles";
import { Icon, type IconName } from "../ui/icon";

interface Tab {
  area: string;
  label: string;
  icon: IconName;
}

const CCP: Tab = { area: "ccp", label: "CCP", icon: "flag" };
const GATE: Tab = { area: "gate", label: "Gate", icon: "gate" };
const CLOCKS: Tab = { area: "clocks", label: "Clocks", icon: "clock" };
const FIRST_TWO: Record<string, Tab[]> = { gate: [GATE, CLOCKS], medic: [CLOCKS, CCP] };
const OTHERS: Tab[] = [
  { area: "rulings", label: "Rulings", icon: "book" },
  { area: "log", label: "Log", icon: "log" },
  { area: "more", label: "More", icon: "more" },
];
const UNDER_MORE = ["emergency", "gate", "help", "join", "practice", "readiness", "relay", "scenarios"];

export function Tabs({ area }: { area: string }) {
  const phone = usePhone();
  const [scenario] = useScenarioChoice();
  const tabs = [...(FIRST_TWO[phone.identity.role] ?? [CCP, CLOCKS]), ...OTHERS];
  const parent = area === "conflicts" ? "log" : UNDER_MORE.includes(area) ? "more" : "rulings";
  const current = tabs.some((tab) => tab.area === area) ? area : parent;
  return (
    <nav class="tabs" aria-label="Main">
      {tabs.map((tab) => (
        <a key={tab.area} href={route(tab.area)} aria-current={tab.area === current ? "page" : undefined}>
          <Icon name={tab.icon} />
          {tab.label}
          {tab.area === "log" && scenario && isRefereesPhone(phone) && <ConflictCount />}
        </a>
      ))}
    </nav>
  );
}

/** The log's own screen gives the same count in words. */
function ConflictCount() {
  const { conflicts, notices } = useBattle();
  const count = conflicts.length + notices.length;
  return count ? (
    <span class="tabs-count" aria-hidden="true">
      {count > 99 ? "99+" : count}
    </span>
  ) : null;
}
