import { runProgram } from "../program";
import { matches } from "./matches";
import { table } from "./table";

await runProgram("sim", { matches, table });
