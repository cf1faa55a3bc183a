import type { ReactNode } from "react";
import { Footballer } from "@/components/art/footballer";
import { POSING_CLUBS } from "@/components/welcome/cast";

interface TicketProps {
  eyebrow: string;
  title: string;
  lead: string;
  /** Printed on the stub, under the perforation. */
  stub: ReactNode;
  children: ReactNode;
}

/** A form printed as a ticket, with the team lined up above it. */
export function Ticket({ eyebrow, title, lead, stub, children }: TicketProps): ReactNode {
  return (
    <div className="halftone h-full px-4 pt-8 pb-12">
      <div className="mx-auto max-w-md">
        <div className="relative -mb-2.5 flex justify-end pr-4">
          {["queue-a", "queue-b", "queue-c", "queue-d"].map((id, place) => (
            <Footballer
              key={id}
              playerId={id}
              kit={POSING_CLUBS[0].kit}
              isKeeper={place === 0}
              scale={3}
              className="-mx-2"
            />
          ))}
        </div>
        <div className="rounded-md border-2 border-edge bg-card shadow-print">
          <div className="p-4 sm:p-6">
            <p className="eyebrow text-clay">{eyebrow}</p>
            <h1 className="text-3xl">{title}</h1>
            <p className="mt-1 mb-5 text-muted">{lead}</p>
            {children}
          </div>
          <p className="rounded-b-sm border-t-2 border-dashed border-edge bg-ochre-soft px-4 py-4 sm:px-6">{stub}</p>
        </div>
      </div>
    </div>
  );
}
