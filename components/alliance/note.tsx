import type { ReactNode } from "react";

/** The few words that come with an application, an invitation or a proposal. */
export function Note({ text }: { text: string }): ReactNode {
  if (!text) return null;
  return (
    <blockquote dir="auto" className="w-full overflow-hidden rounded-sm bg-sunken px-3 py-2 whitespace-pre-line">
      {text}
    </blockquote>
  );
}
