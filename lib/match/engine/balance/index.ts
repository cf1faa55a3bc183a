// Every figure that tunes the engine. Distances are metres, speeds metres a second, and chances run from 0 to 1.
// A "point" is an attribute point above an ordinary player's. `npm run sim -- matches` shows what a change does.
export * from "./choices";
export * from "./contests";
export * from "./laws";
export * from "./players";
export * from "./positioning";
export * from "./touchline";
