import { tasks } from "@/lib/game/tasks";
import { runTask, type TaskMessage } from "@/lib/platform/task";

/** What a piscina thread does with each message. */
export default function run(message: TaskMessage): unknown {
  return runTask(tasks, message);
}
