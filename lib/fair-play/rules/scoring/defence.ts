import { POINTS } from "../balance";
import type { Dossier } from "./dossier";
import { reasonOf, type Reason } from "./reasons";
import { sideBySide } from "./timing";

/** Visits from a machine that the other was never seen on. A new cookie on the same machine is not one. */
function visitsApart({ visits }: Dossier, { tallies }: Dossier): number {
  return visits.filter(
    ({ device, fingerprint }) =>
      fingerprint !== null &&
      !tallies.fingerprint.byValue.has(fingerprint) &&
      !tallies.device.byValue.has(device ?? ""),
  ).length;
}

/** The one thing that speaks most for there being two people. Nothing does if one has no machine but the other's. */
export function defenceReasons(one: Dossier, other: Dossier, identity: readonly Reason[]): Reason[] {
  const count = Math.min(visitsApart(one, other), visitsApart(other, one));
  if (count === 0) return [];
  // It answers the machine that they share, so it takes off no more than that gave.
  const shared = identity.find(({ kind }) => kind === "device" || kind === "fingerprint")?.points ?? 0;
  const ownMachines = reasonOf("ownMachines", shared / -POINTS.ownMachines, { count });
  return [...ownMachines, ...sideBySide(one, other)].sort((a, b) => a.points - b.points).slice(0, 1);
}
