export * from "./truce";
export { holidaysOf } from "./holiday/lookup";
