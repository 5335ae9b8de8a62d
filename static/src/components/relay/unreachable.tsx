import type { ComponentChildren } from "preact";
import { isMixedContent } from "../../phone/sync/address";
import { Notice } from "../../ui";

/** Why a server at another address may not have answered. A page cannot tell a refusal from a lack of signal. */
export function Unreachable({ address, children }: { address: string; children: ComponentChildren }) {
  return (
    <Notice tone="warning" title={`This app cannot reach ${address}`} alert>
      {isMixedContent(location.origin, address) ? (
        <p>
          The server is plain http, and this app came over https. Safari and Firefox forbid that. Chrome asks first
          whether it may use the local network.
        </p>
      ) : (
        <p>Check that this phone is on the server's Wi-Fi. If the server is a laptop, trust its certificate first.</p>
      )}
      {children}
    </Notice>
  );
}
