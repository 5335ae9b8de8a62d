import { useMemo, useState } from "preact/hooks";
import { PickButton } from "../../components/subjects/pick-button";
import { matchesQuery } from "../../components/text-search";
import { go, route } from "../../lib/router";
import { describeAuthor, type RouteProps, useBattle, usePhone } from "../../session";
import { describeAction } from "../../session/action-text";
import { Menu, Screen, TextField } from "../../ui";
import { RecordList, useLog } from "./entries";
import { Timeline } from "./timeline";

export default function Log({ path: [subject] }: RouteProps) {
  return subject ? <Timeline key={subject} subject={subject} /> : <WholeLog />;
}

function WholeLog() {
  const phone = usePhone();
  const battle = useBattle();
  const log = useLog();
  const [query, setQuery] = useState("");
  const found = useMemo(() => {
    if (!query.trim()) return log;
    return log.filter((one) =>
      matchesQuery(`${describeAction(phone.setup, battle, one)} ${describeAuthor(phone, one.device)}`, query),
    );
  }, [log, query]);
  const open = battle.conflicts.length + battle.notices.length;
  return (
    <Screen
      title="Log"
      aside={
        <PickButton
          small
          question="Whose timeline?"
          of="anyone"
          untagged={false}
          onPick={({ subject }) => go(route("log", subject))}
        >
          Find a man
        </PickButton>
      }
    >
      {open > 0 && <Menu items={[{ title: "Conflicts to settle", badge: open, href: "#/conflicts" }]} />}
      {log.length > 0 && <TextField label="Search the log" kind="search" value={query} onChange={setQuery} />}
      <RecordList
        actions={found}
        whenEmpty={log.length ? "No record has those words." : "Nothing has been recorded yet."}
      />
    </Screen>
  );
}
