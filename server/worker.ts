import { startWorker } from "@/lib/platform/jobs/worker";
import { runWithRuntime } from "./game-runtime";

runWithRuntime(startWorker);
