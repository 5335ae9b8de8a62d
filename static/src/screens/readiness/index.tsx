import { useState } from "preact/hooks";
import { explainCameraFault } from "../../components/scan/camera";
import { noteCameraWorked } from "../../phone/equipment";
import type { Phone } from "../../phone/phone";
import { applyUpdate } from "../../phone/updates";
import { usePhoneIfJoined, useScenarioChoice } from "../../session";
import { Button, Icon, Notice, Screen } from "../../ui";
import { type Check, checksOf } from "./checks";
import { ClockWarning, SetTime } from "./clock";
import { useFindings } from "./equipment";
import { Rejected } from "./rejected";
import { Syncing } from "./syncing";
import "./readiness.css";

export default function Readiness() {
  const phone = usePhoneIfJoined();
  const [updating, setUpdating] = useState(false);
  // Chrome lets the old worker go only when it is idle, so the checks and sync must stop asking it for things.
  const update = () => {
    setUpdating(true);
    phone?.close();
    void applyUpdate();
  };
  return updating ? <Screen title="Updating…" /> : <ReadinessScreen phone={phone} onUpdate={update} />;
}

function ReadinessScreen({ phone, onUpdate }: { phone: Phone | null; onUpdate: () => void }) {
  const [scenario] = useScenarioChoice();
  const findings = useFindings();
  const real = phone && !phone.practice ? phone : null;
  const back = phone ? "#/more" : "#/";
  // Nothing else is drawn yet, because the checklist would push it down when it appears.
  if (!findings) {
    return (
      <Screen title="Readiness" back={back}>
        <p class="muted" aria-busy="true">
          Checking this phone…
        </p>
      </Screen>
    );
  }
  return (
    <Screen title="Readiness" back={back}>
      {real && <ClockWarning phone={real} />}
      {real && <Rejected phone={real} />}
      <Checklist checks={checksOf(findings, real, scenario)} phone={phone} />
      {!findings.camera && findings.decoder && isSecureContext && !phone?.solo && <TryCamera />}
      {!isSecureContext && <PlainHttp />}
      {findings.updateWaiting && <Update onUpdate={onUpdate} />}
      {real && !real.local && <Syncing phone={real} />}
      {real && !real.store.meta.clock.doubt && <SetTime phone={real} summary="Set the time by a watch" />}
      {/* An installed app has no reload button. Without the saved app, a restart could leave nothing to open. */}
      {findings.app_cached && <Button onClick={() => location.reload()}>Restart the app</Button>}
      {findings.app_version && <p class="muted">App version {findings.app_version}</p>}
    </Screen>
  );
}

function headline(failing: number, phone: Phone | null): string {
  if (phone?.practice) return "Practising: nothing is really recorded";
  if (phone?.status.problem?.code === "revoked") return "Not ready: this phone is revoked";
  if (failing > 0) return `Not ready: ${failing} to see to`;
  return phone ? "Ready for the field" : "Ready as a spare";
}

function Checklist({ checks, phone }: { checks: Check[]; phone: Phone | null }) {
  const words = headline(checks.filter(({ ready }) => !ready).length, phone);
  return (
    <>
      <p class={words.startsWith("Ready") ? "readiness-verdict" : "readiness-verdict readiness-unready"} role="status">
        {words}
      </p>
      <ul class="list">
        {checks.map(({ title, ready, words }) => (
          <li key={title} class={`inline list-row readiness-check${ready ? "" : " readiness-failing"}`}>
            <Icon name={ready ? "tick" : "close"} />
            <p>
              <strong>{title}</strong>
              <span class="unseen">{ready ? " is ready." : " is not ready."}</span> <span class="muted">{words}</span>
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

function TryCamera() {
  const [fault, setFault] = useState("");
  const tryIt = async () => {
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
      for (const track of stream.getTracks()) track.stop();
      noteCameraWorked();
    } catch (error) {
      setFault(explainCameraFault(error));
    }
  };
  return (
    <>
      <Button onClick={tryIt}>Try the camera</Button>
      {fault && <Notice tone="warning" title={fault} alert />}
    </>
  );
}

function PlainHttp() {
  return (
    <Notice tone="warning" title="This address is plain http">
      <p>Typed numbers, photos of tags, clocks, rulings, files and sync all work.</p>
      <p>Live scanning, starting with no signal and keeping the screen awake need https. Ask the organiser.</p>
    </Notice>
  );
}

function Update({ onUpdate }: { onUpdate: () => void }) {
  return (
    <div class="card stack">
      <p>
        <strong>A new version is ready.</strong> It starts the next time the app is opened from closed. Clocks and
        unsent records are kept.
      </p>
      <Button onClick={onUpdate}>Update now</Button>
    </div>
  );
}
