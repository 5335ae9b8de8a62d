// The controls in the main chunk. The rest are imported from their own files, and load with the screens that use them.
export * from "./announce";
export * from "./button";
export * from "./citation";
export * from "./countdown";
export * from "./field-note";
export * from "./icon";
export * from "./keypad";
export * from "./lazy";
export * from "./menu";
export * from "./notice";
export * from "./screen";
export * from "./segmented";
export * from "./sheet";
export * from "./text-field";
export * from "./use-frozen-on-touch";
export * from "./visibility";
export * from "./wake-lock";
