import { readAddress } from "../../phone/sync/address";

export interface JoinCode {
  code: string;
  /** The server that the link names. A typed code names none. */
  address: string | null;
}

/** The code in a join link, or null for anything else that a camera might see, such as a tag. */
export function codeInLink(text: string): JoinCode | null {
  const code = text.match(/#\/join\/([\w-]+)/)?.[1];
  return code ? { code, address: text.includes("://") ? readAddress(text) : null } : null;
}
