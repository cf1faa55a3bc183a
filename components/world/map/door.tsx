import type { ComponentProps, ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";

export const sendAddress = (siteId: string, mission: "attack" | "reinforce"): string =>
  `/world/send?to=${siteId}&mission=${mission}`;

export const planAddress = (siteId: string): string => `/alliance/office/plans?target=${siteId}`;

export function Door(props: ComponentProps<typeof ButtonLink>): ReactNode {
  return <ButtonLink variant="secondary" size="sm" {...props} />;
}
