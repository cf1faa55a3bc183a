import type { Fit } from "@/lib/squad/rules/positions";

/** Fixed inks, since they are printed on grass. */
export const FIT_LOOK: Record<Fit, string> = {
  natural: "bg-cream text-night",
  near: "bg-sun text-night",
  foreign: "bg-tile text-cream",
};
