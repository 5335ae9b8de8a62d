import { useState } from "preact/hooks";
import type { Ccp } from "../../battle";
import { useRecord } from "../../components/recording/use-record";
import { sideName, useBattle, useClockTime, usePhone } from "../../session";
import { Button, Notice, TextField } from "../../ui";
import { StatusCard } from "../../ui/status-card";

export function CcpPlaces() {
  return (
    <>
      <Notice rule="I.7.2">
        <p>Keep it behind its own line, out of direct fire and one terrain feature back.</p>
      </Notice>
      {usePhone().setup.ccps.map((ccp) => (
        <Place key={ccp.id} ccp={ccp} />
      ))}
    </>
  );
}

function Place({ ccp }: { ccp: Ccp }) {
  const { setup } = usePhone();
  const record = useRecord();
  const clockTime = useClockTime();
  const [typed, setTyped] = useState("");
  const place = useBattle().ccps.find(({ id }) => id === ccp.id);
  const moved = place?.moved_at == null ? "" : `, since ${clockTime(place.moved_at)}`;
  const move = async () => {
    const said = `${ccp.name} has moved. Tell the ${sideName(setup, ccp.side)} commander.`;
    if (await record({ kind: "ccp_moved", ccp: ccp.id, location: typed.trim() }, said)) setTyped("");
  };
  return (
    <StatusCard title={ccp.name} detail={`${place?.location || "No place on record"}${moved}`}>
      <TextField label="New place" value={typed} onChange={setTyped} maxLength={200} />
      <Button disabled={!typed.trim()} onClick={move}>
        Move it
      </Button>
    </StatusCard>
  );
}
