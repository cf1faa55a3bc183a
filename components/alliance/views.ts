import type { View } from "@/lib/game/types";

export type Standing = View<"alliance.mine">;
export type OwnAlliance = NonNullable<Standing["alliance"]>;
export type Profile = View<"alliance.profile">;
export type Member = Profile["members"][number];
export type Message = View<"alliance.chat">["messages"][number];
