import { useRecord } from "../../components/recording/use-record";
import { PickButton, subjectFields } from "../../components/subjects/pick-button";
import { StatusCard } from "../../ui/status-card";

const NO_MEDIC = "walks to the CCP. No medic may treat him.";
const CASES = [
  {
    title: "Improper shooting",
    detail: "He shot a civilian without grounds, and nothing was concealed. The civilian carries on.",
    rule: "IV.3.4.1",
    button: "Name the shooter",
    draft: { kind: "sent_to_ccp", reason: "improper_shooting" },
    said: NO_MEDIC,
  },
  {
    title: "Foul carry",
    detail: "A casualty helped the man who was moving him. Both go to the CCP, so name each in turn.",
    rule: "IV.1.0",
    button: "Name one of the pair",
    draft: { kind: "sent_to_ccp", reason: "foul_carry" },
    said: NO_MEDIC,
  },
  {
    title: "Talked to by a casualty",
    detail: "The live man becomes a casualty too, unless he is a medic.",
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
  return (
    <>
      {CASES.map(({ button, draft, said, ...card }) => (
        <StatusCard key={card.title} {...card}>
          <PickButton
            question="Who?"
            onPick={(who) => record({ ...draft, ...subjectFields(who) }, `${who.name} ${said}`)}
          >
            {button}
          </PickButton>
        </StatusCard>
      ))}
    </>
  );
}
