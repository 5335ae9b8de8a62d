import { useEffect } from "preact/hooks";
import { saveDrafts } from "../components/recording/use-record";
import { seenDraft, unseenMessages } from "../components/staff/messages";
import { route, usePath } from "../lib/router";
import { HOUR } from "../lib/time";
import { useBattle, useClockTime, usePhone } from "../session";
import { announce, Button } from "../ui";
import { buzz } from "./clock-alerts";
import { useFrozenWhileListTouched } from "./frozen-banner";
import "./message-banner.css";

/** Yesterday's notices wait on their own screen. */
const SHOWN_FOR = 12 * HOUR;
/** In letters: what two lines hold on a small phone. */
const FITS = 44;

/** The latest notice that this phone has not seen. One for referees keeps its words off a screen that players see. */
export default function MessageBanner() {
  const phone = usePhone();
  const battle = useBattle();
  const time = useClockTime();
  const [screen] = usePath();
  const unseen = unseenMessages(phone, battle).filter(({ at }) => battle.at - at < SHOWN_FOR);
  const latest = unseen.at(-1);
  useEffect(() => {
    if (!latest) return;
    announce("A notice for staff has come.");
    buzz();
  }, [latest?.id]);
  const secret = latest?.to === "referee";
  const whole = unseen.length === 1 && !secret && (latest?.text.length ?? 0) <= FITS;
  return useFrozenWhileListTouched(
    latest && screen !== "notices" && (
      <div class="spread banner banner-warning">
        <span class="banner-message">
          {unseen.length > 1 ? `${unseen.length} notices. ` : ""}
          {time(latest.at)}: {secret ? "A notice for referees." : latest.text}
        </span>
        {whole ? (
          <Button small onClick={() => saveDrafts(phone, battle, [seenDraft(latest)])}>
            Seen
          </Button>
        ) : (
          <Button small href={route("notices")}>
            Read
          </Button>
        )}
      </div>
    ),
  );
}
