import { rivalsWeekTask } from "@/lib/career/tasks";
import { contestTasks } from "@/lib/match/live/contest";
import { matchTasks } from "@/lib/match/live/tasks";
import type { Task } from "@/lib/platform/task";

/** What threads can run. Listed apart from the commands, so that a thread loads no database code. */
export const tasks: readonly Task[] = [...matchTasks, ...contestTasks, rivalsWeekTask];
