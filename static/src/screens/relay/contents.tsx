import { publicForm } from "../../battle/privacy";
import { isReferee } from "../../battle/rights";
import type { Phone } from "../../sync/phone";
import type { Contents, Parcel } from "../../sync/relay/parcel";
import { counted } from "../../ui/counted";
import { Segmented } from "../../ui/segmented";

const EXTENTS = [
  { value: "unsent", label: "Unsent" },
  { value: "recent", label: "Last 2 h" },
  { value: "all", label: "All" },
] as const;

interface WhichRecordsProps {
  value: Contents["records"];
  onChange: (value: Contents["records"]) => void;
}

export function WhichRecords(props: WhichRecordsProps) {
  return <Segmented label="Which records" options={EXTENTS} {...props} />;
}

export function holdsSecrets({ identity, actions }: Phone): boolean {
  return isReferee(identity.role) || actions.some((action) => !action.withheld && publicForm(action));
}

export const recordsIn = ({ records, withheld = [] }: Parcel) => counted(records.length + withheld.length, "record");
