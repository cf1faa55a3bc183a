"use client";

import { useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { TAB_ROW, tabLook } from "./tab-look";

interface TabsProps<Value> {
  label: string;
  tabs: readonly { value: Value; label: ReactNode; content: ReactNode }[];
  /** Leave both out and the tabs keep their own place, starting at the first. */
  value?: Value;
  onChange?: (value: Value) => void;
  className?: string;
}

/** The row is one stop for Tab, and the arrow keys go round it. Radix's tabs weigh 9 KB, more than a page can spare. */
export function Tabs<Value extends string>({ label, tabs, value, onChange, className }: TabsProps<Value>): ReactNode {
  const id = useId();
  const [own, setOwn] = useState(tabs[0]?.value);
  const at = tabs.findIndex((tab) => tab.value === (value ?? own));

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const tab = [...event.currentTarget.querySelectorAll("button")].at(to);
    tab?.focus();
    tab?.click();
  }

  return (
    <div className={className}>
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown} className={TAB_ROW}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            type="button"
            role="tab"
            id={`${id}${index}`}
            aria-selected={index === at}
            aria-controls={index === at ? id : undefined}
            tabIndex={index === at ? 0 : -1}
            onClick={() => (onChange ?? setOwn)(tab.value)}
            className={tabLook(index === at)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div key={at} role="tabpanel" id={id} aria-labelledby={`${id}${at}`} tabIndex={0}>
        {tabs[at]?.content}
      </div>
    </div>
  );
}
