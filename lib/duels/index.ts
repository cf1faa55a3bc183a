export * from "./play";
export * from "./truce";
export { holidaysOf } from "./holiday/lookup";
export * from "./ladder";
