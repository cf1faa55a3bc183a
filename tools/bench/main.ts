import { runProgram } from "../program";
import { continueCareer } from "./continue";
import { ground } from "./ground";
import { match } from "./match";

await runProgram("bench", { ground, match, continue: continueCareer });
