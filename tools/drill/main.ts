import { runProgram } from "../program";
import { copies } from "./copies";
import { crashes } from "./crashes";

await runProgram("drill", { copies, crashes });
// Whatever a failed drill was still waiting for has nobody left to answer it.
process.exit();
