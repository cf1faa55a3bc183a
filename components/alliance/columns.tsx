import type { ReactNode } from "react";

/** The article and its margin; on a phone the margin follows. */
export function Columns({ margin, children }: { margin: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
      {children}
      <div className="flex flex-col gap-6">{margin}</div>
    </div>
  );
}
