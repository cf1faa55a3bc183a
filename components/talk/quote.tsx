import type { ReactNode } from "react";
import { LocalTime } from "@/components/ui/time";

interface QuoteProps {
  line: { readonly author: string; readonly text: string; readonly at: number };
  className: string;
}

/** A message as it was copied for a report. */
export function Quote({ line: { author, text, at }, className }: QuoteProps): ReactNode {
  return (
    <blockquote className={`border-l-4 px-3 py-1.5 ${className}`}>
      <p className="text-sm">
        <bdi className="font-extrabold wrap-anywhere">{author}</bdi> · <LocalTime at={at} />
      </p>
      <p dir="auto" className="overflow-hidden whitespace-pre-wrap">
        {text}
      </p>
    </blockquote>
  );
}
