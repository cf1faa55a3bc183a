import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { openBackup } from "../backup/read";
import { writeBackup } from "../backup/write";
import { readSettings } from "../game-runtime";
import { PlainError } from "../plain-error";
import { reachWorld } from "../stored-world";
import type { CliCommand } from "./command";

export const backup: CliCommand = {
  usage: "backup FILE",
  summary: "Write the whole world to a file",
  help: `Writes the world that DATA_DIR or DATABASE_URL names to FILE, as it stood at one instant. It works while the game
runs. It replaces an older backup of that name, and no other kind of file. A backup holds e-mail addresses, password
hashes and the key that signs sessions, so keep it private.`,
  async run(shutdown, [typed = ""]) {
    const file = path.resolve(typed);
    if (existsSync(file) && statSync(file).size > 0 && !(await openBackup(file).catch(() => false))) {
      throw new PlainError(`${file} is there already and is not a backup, so it was left alone. Choose another name.`);
    }
    await writeBackup(await reachWorld(shutdown, readSettings()), file);
    console.log(`The world is backed up in ${file}`);
    await shutdown.exit(0);
  },
};
