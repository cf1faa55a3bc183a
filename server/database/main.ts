import { runAsChild } from "../processes/child";
import { serveEmbeddedDatabase } from "./embedded";

runAsChild(({ dataDir }) => serveEmbeddedDatabase(dataDir));
