import type { ComponentProps, ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { Cell } from "@/lib/world/rules/map/cells";

export const sendAddress = (siteId: string, mission: "attack" | "reinforce"): string =>
  `/world/send?to=${siteId}&mission=${mission}`;

export const planAddress = ({ x, y }: Cell): string => `/alliance/office/plans?x=${x}&y=${y}`;

export function Door(props: ComponentProps<typeof ButtonLink>): ReactNode {
  return <ButtonLink variant="secondary" size="sm" {...props} />;
}
