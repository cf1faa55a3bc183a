import { runProgram } from "../program";
import { cards } from "./cards";
import { careers } from "./careers";
import { ground } from "./ground";
import { matches } from "./matches";
import { prompts } from "./prompts";
import { tactics } from "./tactics";
import { versus } from "./versus";
import { table } from "./table";
import { world } from "./world";

await runProgram("sim", { cards, careers, ground, matches, versus, prompts, tactics, table, world });
