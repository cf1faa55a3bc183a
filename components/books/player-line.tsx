import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import type { Kit } from "@/lib/clubs/rules/kit";

interface PlayerLineProps {
  playerId: string;
  name: string;
  kit: Kit;
  note: ReactNode;
  children?: ReactNode;
}

export function PlayerLine({ playerId, name, kit, note, children }: PlayerLineProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t-2 border-dotted px-3 py-2 sm:px-4">
      <Portrait playerId={playerId} kit={kit} className="box-content rounded-xs border-2 border-edge bg-sea-soft" />
      <div className="min-w-0 grow basis-40">
        <p className="leading-tight font-extrabold wrap-anywhere">{name}</p>
        <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">{note}</p>
      </div>
      {children}
    </li>
  );
}
