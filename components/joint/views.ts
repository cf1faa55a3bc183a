import type { View } from "@/lib/game/types";

export type Plan = View<"alliance.plans">["plans"][number];
export type Part = Plan["parts"][number];
export type Threat = View<"alliance.attacks">["places"][number];
export type Forces = View<"alliance.forces">;
export type Muster = View<"supporters.muster">["grounds"];

/** What a plan's commands change. */
export const PLAN_VIEWS = { refreshes: ["alliance.plans", "alliance.alerts"] } as const;
