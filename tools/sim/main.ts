import { runProgram } from "../program";
import { matches } from "./matches";
import { versus } from "./versus";
import { table } from "./table";

await runProgram("sim", { matches, versus, table });
