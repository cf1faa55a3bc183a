import { whistle } from "./jobs/whistle";

export { takeLoot } from "./pool";
export { duelSettled } from "./settle";
export { nextDuelAt, startDuel } from "./start";

export const duelJobs = [whistle] as const;
