// Loaded into every process of a game through NODE_OPTIONS. When asked, it collects its garbage and says what is left.
import { appendFileSync, watch, writeFileSync } from "node:fs";
import path from "node:path";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { isMainThread } from "node:worker_threads";

const folder = process.env.HEAP_PROBE_FOLDER;

/** Machine code and bytecode come and go as the compiler sees fit, and belong to no table. */
function bytesOfData() {
  const data = getHeapSpaceStatistics().filter(({ space_name: name }) => !/^(code|trusted)_/.test(name));
  return data.reduce((sum, space) => sum + space.space_used_size, 0);
}

if (folder && isMainThread) {
  setFlagsFromString("--expose-gc");
  // Bytecode that has not run lately would be dropped with its data, and hide as much growth.
  setFlagsFromString("--no-flush-bytecode");
  const collect = runInNewContext("gc");
  appendFileSync(path.join(folder, "processes"), `${process.pid}\n`);
  watch(folder, (event, name) => {
    if (event !== "rename" || !name?.endsWith(".question")) return;
    collect();
    collect();
    writeFileSync(path.join(folder, `${name}.${process.pid}`), String(bytesOfData()));
  }).unref();
}
