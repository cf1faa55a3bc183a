import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Every page is rendered for its viewer on request, so a prefetch would cost the server one and bring nothing. */
export function Link(props: Omit<ComponentProps<typeof NextLink>, "prefetch">): ReactNode {
  return <NextLink {...props} prefetch={false} />;
}
