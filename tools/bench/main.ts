import { runProgram } from "../program";
import { match } from "./match";

await runProgram("bench", { match });
