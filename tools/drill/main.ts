import { runProgram } from "../program";
import { copies } from "./copies";
import { crashes } from "./crashes";
import { fullDisk } from "./full-disk";

await runProgram("drill", { copies, crashes, "full-disk": fullDisk });
// Whatever a failed drill was still waiting for has nobody left to answer it.
process.exit();
