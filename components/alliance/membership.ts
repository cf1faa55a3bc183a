import { createContext, use } from "react";
import type { OwnAlliance } from "./views";

interface Membership {
  readonly alliance: OwnAlliance;
  readonly clubId: string;
}

export const MembershipContext = createContext<Membership | null>(null);

/** The viewer's alliance, rank and club, kept fresh, for anything inside the clubhouse. */
export function useMembership(): Membership {
  const membership = use(MembershipContext);
  if (!membership) throw new Error("A room needs a Clubhouse around it");
  return membership;
}
