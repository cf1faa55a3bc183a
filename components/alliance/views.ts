import type { View } from "@/lib/game/types";

export type Standing = View<"alliance.mine">;
export type OwnAlliance = NonNullable<Standing["alliance"]>;
/** What members and strangers alike see of an alliance. */
export type Profile = Omit<OwnAlliance, "role" | "waiting">;
export type Member = Profile["members"][number];
export type Relation = View<"alliance.relation">;
export type Flag = Relation["alliance"];
