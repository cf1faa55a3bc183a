import type { ComponentProps, ReactNode } from "react";
import { load } from "@/app/_server/load";
import { Prefetch } from "@/app/_server/prefetch";
import { Clubhouse } from "@/components/alliance/clubhouse";
import { Office } from "@/components/alliance/office/office";
import { may, type Permission } from "@/lib/alliances/rules/permissions";

type Queries = ComponentProps<typeof Prefetch>["queries"];

interface RoomProps {
  /** What the room shows, loaded only for someone who may come in. */
  queries?: Queries;
  /** Drawn only for a member, so it can call `useMembership`. */
  children: ReactNode;
}

async function Frame({
  permission,
  queries = [],
  children,
}: RoomProps & { permission?: Permission }): Promise<ReactNode> {
  const { alliance } = await load("alliance.mine");
  const wanted: Queries[number][] = ["alliance.mine"];
  if (!alliance) wanted.push("club.mine", "alliance.directory");
  else if (!permission || may(alliance.role, permission)) wanted.push(...queries);
  return (
    <Prefetch queries={wanted}>
      <Clubhouse>{children}</Clubhouse>
    </Prefetch>
  );
}

/** A page for every member. A club with no alliance gets the directory instead. */
export function RoomPage(props: RoomProps): ReactNode {
  return <Frame {...props} />;
}

/** One of the officers' pages. */
export function OfficePage({ permission, queries, children }: RoomProps & { permission: Permission }): ReactNode {
  return (
    <Frame permission={permission} queries={queries}>
      <Office permission={permission}>{children}</Office>
    </Frame>
  );
}
