export * from "./truce";
