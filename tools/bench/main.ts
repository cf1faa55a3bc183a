import { runProgram } from "../program";
import { continueCareer } from "./continue";
import { match } from "./match";

await runProgram("bench", { match, continue: continueCareer });
