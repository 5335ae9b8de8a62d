import type { Phone } from "../phone";

/** The device id of the phone that started the event. Its key is the event's key, and all other ids extend this one. */
export const STARTER = "referee..0001";

/** Only one phone edits, so its revisions are in one order and no edit can overwrite another. */
export const mayEditSetup = ({ local, identity }: Phone) => local && identity.device === STARTER;
