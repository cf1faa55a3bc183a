import type { ReactNode } from "react";
import { HeroScene } from "@/components/art/hero-scene";

interface TicketProps {
  eyebrow: string;
  title: string;
  lead: string;
  /** Printed on the stub, under the perforation. */
  stub: ReactNode;
  children: ReactNode;
}

/** A form printed as a ticket, held up in front of the ground. */
export function Ticket({ eyebrow, title, lead, stub, children }: TicketProps): ReactNode {
  return (
    <div className="relative grid grow">
      <HeroScene className="absolute inset-0" />
      <div className="relative mx-auto w-full max-w-6xl px-4 pt-8 pb-32 md:pb-8">
        <div className="max-w-sm rounded-md border-2 border-edge bg-card shadow-print max-md:mx-auto">
          <div className="p-4 sm:p-5">
            <p className="eyebrow text-clay">{eyebrow}</p>
            <h1 className="text-3xl">{title}</h1>
            <p className="mt-1 mb-4 text-muted">{lead}</p>
            {children}
          </div>
          <p className="rounded-b-sm border-t-2 border-dashed border-edge bg-ochre-soft px-4 py-3 sm:px-5">{stub}</p>
        </div>
      </div>
    </div>
  );
}
