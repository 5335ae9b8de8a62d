import { type DraftWithout, nameOf, type Subject } from "../../battle";
import { useRecord } from "../../components/recording/use-record";
import { Consents } from "../../components/subjects/consents";
import { SubjectPicker } from "../../components/subjects/subject-picker";
import { usePhone } from "../../session";
import { Button, Sheet } from "../../ui";

const TITLES = { tag: "Which spare tag?", side: "Which side?", consents: "Ask the owner" };

export type Change = keyof typeof TITLES;

/** Replaces a tag, changes a side or records an owner's consents. */
export function ChangeSheet({ man, change, onClose }: { man: Subject; change: Change; onClose: () => void }) {
  const { sides } = usePhone().setup;
  const record = useRecord();
  const name = nameOf(man);
  const apply = async (draft: DraftWithout<"subject", "tag_replaced" | "side_changed">, words: string) => {
    if (await record({ ...draft, subject: man.tag }, words)) onClose();
  };
  const replace = (tag: string) =>
    apply({ kind: "tag_replaced", tag }, `${man.name ?? name} has a new tag. The old one is retired.`);
  return (
    <Sheet title={TITLES[change]} onClose={onClose}>
      <strong>{name}</strong>
      {change === "tag" && <SubjectPicker of="spares" ignore={man.tag} onPick={({ subject }) => replace(subject)} />}
      {change === "side" &&
        sides
          .filter(({ id }) => id !== man.side)
          .map(({ id, name: to }) => (
            <Button key={id} onClick={() => apply({ kind: "side_changed", side: id }, `${name} is now ${to}.`)}>
              Move to {to}
            </Button>
          ))}
      {change === "consents" && man.vehicle && (
        <>
          <Consents tag={man.tag} facts={man.vehicle} />
          <Button tone="primary" onClick={onClose}>
            Done
          </Button>
        </>
      )}
    </Sheet>
  );
}
