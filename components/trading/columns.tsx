import type { ReactNode } from "react";

/** The table, with a column beside it on a desktop and under it on a phone. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-2 sm:gap-4 lg:grid-cols-[minmax(0,1fr)_23rem]">
      <div className="contents grid-cols-1 gap-3 lg:grid">{children}</div>
      <div className="grid grid-cols-1 gap-3 sm:gap-4">{aside}</div>
    </div>
  );
}
