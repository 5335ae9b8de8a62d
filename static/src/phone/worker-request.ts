/** The messages that a page sends to the service worker. */
export type WorkerRequest = "version" | "take_over";
