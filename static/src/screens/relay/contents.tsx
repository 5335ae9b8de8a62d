import { isReferee, publicForm } from "../../battle";
import { counted } from "../../lib/counted";
import type { Phone } from "../../phone/phone";
import { type Bundle, signedRecords } from "../../phone/relay/bundle";
import type { Extent } from "../../phone/relay/selection";
import { Segmented } from "../../ui";

const EXTENT_LABELS = { unsent: "Unsent", recent: "Last 2 h", all: "All" };

interface WhichRecordsProps<Offered extends Extent> {
  among: readonly Offered[];
  value: Offered;
  onChange: (value: Offered) => void;
}

export function WhichRecords<Offered extends Extent>({ among, ...props }: WhichRecordsProps<Offered>) {
  const options = among.map((value) => ({ value, label: EXTENT_LABELS[value] }));
  return <Segmented label="Which records" options={options} {...props} />;
}

export function holdsSecrets({ identity, actions }: Phone): boolean {
  return isReferee(identity.role) || actions.some((action) => !action.withheld && publicForm(action));
}

export const recordsIn = (bundle: Bundle) =>
  counted(signedRecords(bundle).length + (bundle.withheld?.length ?? 0), "record");
