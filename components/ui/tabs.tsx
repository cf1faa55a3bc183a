"use client";

import * as Radix from "radix-ui/tabs";
import { useState, type ReactNode } from "react";
import { TAB_ROW, tabLook } from "./tab-look";

interface TabsProps<Value> {
  label: string;
  tabs: readonly { value: Value; label: ReactNode; content: ReactNode }[];
  /** Leave both out and the tabs keep their own place, starting at the first. */
  value?: Value;
  onChange?: (value: Value) => void;
  className?: string;
}

export function Tabs<Value extends string>({ label, tabs, value, onChange, className }: TabsProps<Value>): ReactNode {
  const [own, setOwn] = useState(tabs[0]?.value);
  const current = value ?? own;

  function choose(chosen: string): void {
    const tab = tabs.find((candidate) => candidate.value === chosen);
    if (tab) (onChange ?? setOwn)(tab.value);
  }

  return (
    <Radix.Root value={current} onValueChange={choose} className={className}>
      <Radix.List aria-label={label} className={TAB_ROW}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.value} value={tab.value} className={tabLook(tab.value === current)}>
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.value} value={tab.value}>
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
