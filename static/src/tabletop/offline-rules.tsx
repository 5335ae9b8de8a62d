import { useEffect, useState } from "preact/hooks";
import { useObservable } from "../lib/observable";
import { isStaticCopy } from "../lib/site";
import { applyUpdate, registration } from "../phone/updates";
import { Button, Notice, Progress, Sheet } from "../ui";
import { type DownloadFault, download, removeDownload, startDownload } from "./python/client";

const FAULTS: Record<DownloadFault, string> = {
  interrupted: "The download stopped. Check the signal, then try again.",
  outdated: "The site does not have the files of this version. Update this page, then download again.",
  full: "This device has no room for the rules. Free some space, then try again.",
};

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** Whether this page is stored for use with no signal, and whether a newer one waits. */
function useStoredPage() {
  const [state, setState] = useState({ stored: false, outdated: false });
  useEffect(() => {
    const look = async () => {
      const found = await registration();
      setState({ stored: Boolean(found?.active), outdated: Boolean(found?.active && found.waiting) });
    };
    void look();
    const timer = setInterval(look, 1_000);
    return () => clearInterval(timer);
  }, []);
  return state;
}

async function fetchAndApplyUpdate(): Promise<void> {
  const found = await registration();
  await found?.update().catch(() => {});
  const worker = found?.installing;
  if (worker) await new Promise((changed) => worker.addEventListener("statechange", changed));
  await applyUpdate();
}

function UpdateButton() {
  const [busy, setBusy] = useState(false);
  const update = () => {
    setBusy(true);
    void fetchAndApplyUpdate();
  };
  return (
    <Button disabled={busy} onClick={update}>
      {busy ? "Updating…" : "Update now"}
    </Button>
  );
}

/** Asks first, because with no signal the download cannot be had again. */
function RemoveButton() {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button small tone="quiet" onClick={() => setAsking(true)}>
        Remove download
      </Button>
      {asking && (
        <Sheet title="Remove the download?" onClose={() => setAsking(false)}>
          <p>The games will need a signal again. Your rolls and forms are kept.</p>
          <Button onClick={removeDownload}>Remove it</Button>
        </Sheet>
      )}
    </>
  );
}

/** Offers the download that lets the games work with no server, and shows how far it has got. */
export function OfflineRules() {
  const state = useObservable(download);
  const page = useStoredPage();
  if (!state || !(isStaticCopy() || isSecureContext)) return null;
  if (state.step === "done") {
    if (!isSecureContext) return null;
    return (
      <section class="stack gap-2" aria-label="Offline rules">
        <div class="spread">
          <p role="status">{page.stored ? "The games work with no signal." : "Storing this page…"}</p>
          <RemoveButton />
        </div>
        {page.outdated && <NewVersion />}
      </section>
    );
  }
  return (
    <section class="card stack" aria-label="Offline rules">
      <h2>{isStaticCopy() ? "Download the rules to play" : "Play with no signal"}</h2>
      {state.step === "downloading" ? (
        <>
          <Progress done={state.done} of={state.bytes || 1} />
          <div class="spread">
            <p role="progressbar" aria-label="Download" aria-valuenow={state.done} aria-valuemax={state.bytes}>
              {megabytes(state.done)} of {megabytes(state.bytes)} MB
            </p>
            <Button small onClick={state.cancel}>
              Cancel
            </Button>
          </div>
        </>
      ) : (
        <>
          <p>
            {isSecureContext
              ? "One download holds all four games. After it they need no signal."
              : "One download holds all four games. This address is not https, so they still need a signal."}
          </p>
          {state.fault && <Notice tone="warning" title={FAULTS[state.fault]} alert />}
          {state.fault === "outdated" ? <UpdateButton /> : page.outdated && <NewVersion />}
          <Button tone={isStaticCopy() && state.fault !== "outdated" ? "primary" : "plain"} onClick={startDownload}>
            {state.fault ? "Try again" : "Download"} ({megabytes(Math.max(state.bytes, 1e5))} MB)
          </Button>
        </>
      )}
    </section>
  );
}

function NewVersion() {
  return (
    <Notice title="A new version is ready">
      <p>Your rolls and forms are kept.</p>
      <UpdateButton />
    </Notice>
  );
}
