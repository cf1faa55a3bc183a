"use client";

import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Arrival } from "./arrival";

/** Shows the arrival at the ground first, if the match is at home and nothing has happened in it yet. */
export function BeforeMatch({ matchId, children }: { matchId: string; children: ReactNode }): ReactNode {
  const { data: match } = useGameQuery("match.state", { matchId });
  const [isArriving, setArriving] = useState(match?.side === "home" && match.step === 0);
  const { data: ground } = useGameQuery("ground.mine", undefined, { enabled: isArriving });
  if (!isArriving || !match || !ground) return children;
  return <Arrival match={match} ground={ground} onOver={() => setArriving(false)} />;
}
