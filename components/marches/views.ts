import type { View } from "@/lib/game/types";

export type OwnMarch = View<"march.list">["own"][number];
export type IncomingMarch = View<"march.list">["incoming"][number];
export type Place = OwnMarch["place"];
export type Route = View<"march.route">;
export type Report = View<"march.report">;
