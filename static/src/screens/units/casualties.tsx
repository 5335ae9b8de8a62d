import { useRecord } from "../../components/recording/use-record";
import { PickButton, subjectFields } from "../../components/subjects/pick-button";
import { isOff } from "../../rules/house-rules";
import { usePlayed, useRulebook } from "../../session";
import { StatusCard } from "../../ui/status-card";

const TO_CCP = "walks to the CCP.";
const UNLESS_A_MEDIC = ", unless he is a medic";
const CASES = [
  {
    title: "Improper shooting",
    detail: "He shot a civilian without grounds, and nothing was concealed. The civilian carries on.",
    rule: "IV.3.4.1",
    button: "Name the shooter",
    draft: { kind: "sent_to_ccp", reason: "improper_shooting" },
    said: TO_CCP,
  },
  {
    title: "Foul carry",
    detail: "A casualty helped the man who was moving him. Both go to the CCP, so name each in turn.",
    rule: "IV.1.0",
    button: "Name one of the pair",
    draft: { kind: "sent_to_ccp", reason: "foul_carry" },
    said: TO_CCP,
  },
  {
    title: "Talked to by a casualty",
    detail: `The live man becomes a casualty too${UNLESS_A_MEDIC}.`,
    rule: "I.6.5",
    button: "Name the live man",
    draft: { kind: "hit", cause: "talked_to_casualty" },
    said: "is a casualty.",
  },
  {
    title: "Too near a CCP",
    detail: "He kept coming after a warning.",
    rule: "I.7.6",
    button: "Name the man warned",
    draft: { kind: "hit", cause: "ignored_ccp_warning" },
    said: "is a casualty.",
  },
] as const;

export function Casualties() {
  const record = useRecord();
  const book = useRulebook();
  const played = usePlayed();
  const cases = CASES.filter(({ rule }) => !isOff(book, "paragraphs", rule));
  const fate = (said: string) => (said === TO_CCP && played("medics") ? `${said} No medic may treat him.` : said);
  return (
    <>
      {cases.map(({ button, draft, said, ...card }) => (
        <StatusCard
          key={card.title}
          {...card}
          detail={played("medics") ? card.detail : card.detail.replace(UNLESS_A_MEDIC, "")}
        >
          <PickButton
            question="Who?"
            onPick={(who) => record({ ...draft, ...subjectFields(who) }, `${who.name} ${fate(said)}`)}
          >
            {button}
          </PickButton>
        </StatusCard>
      ))}
    </>
  );
}
