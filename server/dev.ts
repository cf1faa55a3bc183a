import { main } from "./cli";

await main(["start"], { dev: true });
