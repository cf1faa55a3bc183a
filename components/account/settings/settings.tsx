"use client";

import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Household } from "@/components/fair-play/household";
import { Loaded } from "@/components/ui/loaded";
import { DataPanel } from "./data-panel";
import { DetailsPanel } from "./details-panel";
import { PasswordPanel } from "./password-panel";
import { SigningInPanel } from "./signing-in-panel";

/** Someone shut out of the game can still secure the account, take their data and leave. */
export function Settings({ isLocked }: { isLocked: boolean }): ReactNode {
  return (
    <Loaded query={useGameQuery("account.settings")}>
      {(account) => (
        <div className="grid items-start gap-5 md:grid-cols-2">
          <div className="grid min-w-0 gap-5">
            {!isLocked && <DetailsPanel account={account} />}
            <PasswordPanel account={account} />
          </div>
          <div className="grid min-w-0 gap-5">
            <SigningInPanel providers={isLocked ? [] : account.providers} hasPassword={account.hasPassword} />
            <Household isLocked={isLocked} />
            <DataPanel account={account} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
