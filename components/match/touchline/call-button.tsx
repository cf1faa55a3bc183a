import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "@/components/ui/toast";
import type { Call } from "@/lib/match/rules/call";
import { callProblem } from "@/lib/match/rules/touchline";
import type { Bench } from "../playback/director";
import type { Screen } from "../playback/projector";

export interface TouchlineProps {
  director: Bench;
  screen: Screen;
}

interface CallButtonProps extends TouchlineProps {
  call: Call;
  /** What it does and what it costs. */
  help: string;
  isRunning: boolean;
  children: ReactNode;
}

/** A key that keeps its size while play goes on: why it can't be pressed is in its tooltip, and told if it is. */
export function CallButton({ director, screen, call, help, isRunning, children }: CallButtonProps): ReactNode {
  const t = useTranslations("match.errors");
  const problem = callProblem(screen.touchline, [], call);
  const reason = problem && t(problem);
  return (
    <button
      type="button"
      title={reason ? `${help} ${reason}` : help}
      aria-disabled={problem !== null}
      onClick={() => (reason ? toast(reason) : director.call(call))}
      className={clsx(
        "flex min-h-9 grow items-center justify-center gap-1.5 rounded-sm border-2 px-2 text-sm leading-tight font-extrabold",
        isRunning
          ? "border-night bg-sun text-night"
          : problem
            ? "border-dashed border-muted/60 bg-sunken text-muted"
            : "border-edge bg-card shadow-key hover:bg-ochre-soft",
      )}
    >
      {children}
    </button>
  );
}
