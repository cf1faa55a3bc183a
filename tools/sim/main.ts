import { runProgram } from "../program";
import { matches } from "./matches";

await runProgram("sim", { matches });
