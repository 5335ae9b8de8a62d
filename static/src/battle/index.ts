// What the rest of the app uses of the battle. Modules that the first screen does not need are imported directly.
export * from "./core";
export * from "./log";
export * from "./permissions";
export * from "./preview";
export * from "./replay";
export * from "./schedule";
