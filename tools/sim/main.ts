import { runProgram } from "../program";
import { ground } from "./ground";
import { matches } from "./matches";
import { tactics } from "./tactics";
import { versus } from "./versus";
import { table } from "./table";

await runProgram("sim", { ground, matches, versus, tactics, table });
