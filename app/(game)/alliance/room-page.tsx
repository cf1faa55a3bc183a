import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { Prefetch } from "@/app/_server/prefetch";
import { Clubhouse, type Room } from "@/components/alliance/clubhouse";
import { may } from "@/lib/alliances/rules/permissions";
import type { QueryName } from "@/lib/game/types";

/** A page of the alliance, with only the views that this club may see. */
export async function RoomPage({ room }: { room: Room }): Promise<ReactNode> {
  const { alliance } = await load("account.me");
  const queries: QueryName[] = ["alliance.mine"];
  if (!alliance) queries.push("club.mine");
  if (!alliance || room === "directory") queries.push("alliance.directory");
  if (alliance && room === "chat") queries.push("alliance.chat");
  if (alliance && may(alliance.role, "admit")) queries.push("alliance.applications");
  return (
    <Prefetch queries={queries}>
      <Clubhouse room={room} />
    </Prefetch>
  );
}
