// What screens read of the joined event. Code that also runs under Node imports the plain modules directly.
export * from "./chapters";
export * from "./hooks";
export type { MenuEntries, Route, RouteProps, Tab } from "./manifest";
export * from "./names";
export * from "./roles";
export * from "./scenario-choice";
export * from "./timetable";
export * from "./use-scenario-state";
export * from "./use-stored";
