import { startSidecar } from "@/realtime/sidecar";
import { runWithRuntime } from "./game-runtime";
import { CHILD_HOST } from "./port/pipe";

runWithRuntime((runtime) => startSidecar(runtime, { host: CHILD_HOST, port: 0 }));
