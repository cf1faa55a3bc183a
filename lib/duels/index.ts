export * from "./play";
export * from "./truce";
export * from "./ladder";
export * from "./holiday";
