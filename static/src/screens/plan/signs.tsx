import { useState } from "preact/hooks";
import { signCode } from "../../battle/objective-signs";
import { Scanner } from "../../components/scan/scanner";
import { openSign } from "../../components/scan/signs";
import { route } from "../../lib/router";
import { usePhone } from "../../session";
import { usePlan } from "../../session/use-plan";
import { Button, Notice, Screen } from "../../ui";
import { ObjectiveScreen } from "./objective";

export function SignScanner() {
  const phone = usePhone();
  const [missed, setMissed] = useState(false);
  return (
    <Screen title="Scan a sign" back={route("plan")}>
      <Scanner hint="Hold the objective's sign in view" onCode={(text) => setMissed(!openSign(phone, text))} />
      {missed && <Notice tone="warning" title="That is not an objective's sign for this event." alert />}
    </Screen>
  );
}

export function SignScreen({ code }: { code: string }) {
  const { tag_prefix } = usePhone().setup.event;
  const objective = usePlan().objectives?.find(({ id }) => signCode(tag_prefix, id) === code);
  if (objective) return <ObjectiveScreen id={objective.id} />;
  return (
    <Screen title="Unknown sign" back={route("plan")}>
      <Notice tone="warning" title="That sign is for no objective in this scenario's plan." alert>
        It may be for another scenario, or this phone may need to sync.
      </Notice>
      <Button href={route("plan")}>See the objectives</Button>
    </Screen>
  );
}
