import { buildPages, prepareServer } from "./steps.mjs";

await prepareServer();
await buildPages();
