import type { Phone } from "../phone";

/** The device id of the phone that started the event. Its key is the event's key, and all other ids extend this one. */
export const STARTER = "referee..0001";

/** Only one phone edits at a time, so its revisions are in one order and no edit can overwrite another. */
export const mayEditSetup = ({ local, identity, setup }: Phone) => local && identity.device === setup.local?.editor;
