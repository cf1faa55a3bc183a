import { startSidecar } from "@/realtime/sidecar";
import { runWithRuntime } from "./game-runtime";
import { SIDECAR_HOST } from "./port/sidecar-pipe";

runWithRuntime((runtime) => startSidecar(runtime, { host: SIDECAR_HOST, port: 0 }));
