import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import type { IconName } from "@/components/ui/icon-maps";

interface StoppageProps {
  icon: IconName;
  title: string;
  text: string;
  children: ReactNode;
}

/** What stands in for a page that is missing or broke. */
export function Stoppage({ icon, title, text, children }: StoppageProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-lg flex-col items-center gap-4 px-4 py-16 text-center">
      <span className="sticker mown grid h-28 w-24 rotate-3 place-items-center text-sun">
        <Icon name={icon} scale={4} />
      </span>
      <h1 className="mt-2 text-4xl">{title}</h1>
      <p className="text-muted">{text}</p>
      <div className="flex flex-wrap justify-center gap-3">{children}</div>
    </div>
  );
}
