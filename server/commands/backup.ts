import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { openBackup } from "../backup/read";
import { writeBackup } from "../backup/write";
import { PlainError } from "../plain-error";
import { readSettings } from "../settings";
import { reachWorld } from "../stored-world";
import type { Run } from "./command";

export const backup: Run = async (shutdown, [typed = ""]) => {
  const file = path.resolve(typed);
  if (existsSync(file) && statSync(file).size > 0 && !(await openBackup(file).catch(() => false))) {
    throw new PlainError(`${file} is there already and is not a backup, so it was left alone. Choose another name.`);
  }
  await writeBackup(await reachWorld(shutdown, readSettings()), file);
  console.log(`The world is backed up in ${file}`);
  await shutdown.exit(0);
};
