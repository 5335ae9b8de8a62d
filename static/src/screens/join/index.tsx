import { useState } from "preact/hooks";
import { Scanner } from "../../components/scan/scanner";
import { shouldInstall } from "../../lib/iphone";
import { go } from "../../lib/router";
import { isStaticCopy } from "../../lib/site";
import { join } from "../../phone/joining";
import type { Phone } from "../../phone/phone";
import { describePost, type RouteProps, setPhone, usePhoneIfJoined, useStored, writeStored } from "../../session";
import { Button, Icon, Menu, Notice, Screen, TextField } from "../../ui";
import { codeInLink } from "./code";
import "./join.css";

const TAKE_OVER = { title: "Take over a post", hint: "From another phone, with no signal", href: "#/relay/take-over" };
const DESK = { title: "Organiser's desk", hint: "Rosters, tags and join codes", href: "desk" };

export default function Join({ path: [linked = ""] }: RouteProps) {
  const joined = usePhoneIfJoined();
  const [installing, setInstalling] = useState(shouldInstall);
  return (
    <>
      {!joined && (
        <div class="stack gap-1 join-logo">
          <img src="static/icon.svg" alt="" width="64" height="64" />
          <strong>Umpire</strong>
          <p>Join once. After that it needs no signal.</p>
        </div>
      )}
      {installing ? (
        <InstallFirst code={linked} onSkip={() => setInstalling(false)} />
      ) : (
        <JoinForm key={linked} linked={linked} joined={joined} />
      )}
    </>
  );
}

function InstallFirst({ code, onSkip }: { code: string; onSkip: () => void }) {
  return (
    <Screen title="Install first">
      <p>Safari may erase a website's records. An app on the Home Screen keeps them.</p>
      <ol class="join-steps stack">
        <li>Tap Share, then Add to Home Screen.</li>
        <li>Open Umpire from the Home Screen.</li>
        <li>Scan the join code there{code ? ", or type it:" : "."}</li>
      </ol>
      {code && <p class="card text-field-code">{code}</p>}
      <Button tone="quiet" onClick={onSkip}>
        Join in the browser anyway
      </Button>
    </Screen>
  );
}

function JoinForm({ linked, joined }: { linked: string; joined: Phone | null }) {
  const [name, setName] = useStored("own-name", "");
  const [code, setCode] = useState(linked);
  const [scanning, setScanning] = useState(false);
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");

  const joinWith = async (text: string) => {
    setBusy(true);
    setFault("");
    try {
      const phone = await join(codeInLink(text) ?? text.trim(), name.trim());
      // He has been asked to install already.
      if (shouldInstall()) writeStored(`${phone.identity.event}:stays-in-safari`, true);
      setPhone(phone);
      go("#/", { replace: true });
    } catch (error) {
      setFault((error as Error).message);
      setBusy(false);
    }
  };
  const scanned = (text: string) => {
    const found = codeInLink(text);
    if (!found) return setFault("That is not a join code. The organiser's desk shows one for each post.");
    setScanning(false);
    setCode(found);
    joinWith(found);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    joinWith(code);
  };

  return (
    <Screen title="Join an event" back={joined ? "#/more" : undefined}>
      {joined && !joined.store.meta.revoked && (
        <Notice tone="warning" title={`This phone is ${describePost(joined.setup, joined.identity)}`}>
          Another code for {joined.setup.event.name} replaces that post. Its records are kept.
        </Notice>
      )}
      {fault && <Notice tone="warning" title={fault} alert />}
      <form class="stack" onSubmit={submit}>
        <TextField
          label="Your name"
          hint="Optional. It goes beside what you record."
          value={name}
          onChange={setName}
          maxLength={60}
        />
        {scanning && <Scanner hint="Hold the join code in view" onCode={scanned} />}
        {!scanning && !linked && (
          <Button tone={code ? "plain" : "primary"} onClick={() => setScanning(true)}>
            <Icon name="scan" /> Scan the join code
          </Button>
        )}
        <TextField label="Join code" kind="code" value={code} onChange={setCode} />
        <Button submit tone={code ? "primary" : "plain"} disabled={busy || !code.trim()}>
          {busy ? "Joining…" : "Join"}
        </Button>
      </form>
      <Menu items={isStaticCopy() ? [TAKE_OVER] : [TAKE_OVER, DESK]} />
    </Screen>
  );
}
