"use client";

import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";
import { Icon } from "./icon";
import type { IconName } from "./icon-maps";
import { Link } from "./link";
import { LinkProgress } from "./link-progress";

const KEY = "border-night shadow-key active:shadow-none";
const VARIANTS = {
  primary: `${KEY} bg-tile text-cream hover:brightness-90`,
  sun: `${KEY} bg-sun text-night hover:brightness-105`,
  secondary: "border-edge bg-card text-ink shadow-key hover:bg-ochre-soft active:shadow-none",
  danger: "border-danger bg-card text-danger hover:bg-danger-soft",
  ghost: "border-transparent text-current hover:bg-current/10",
};
const REFUSED = "cursor-not-allowed border-dashed border-muted/60 bg-sunken text-muted";
const SIZES = { sm: "min-h-9 px-3 py-1 text-sm", md: "min-h-11 px-4 py-1.5", lg: "min-h-13 px-6 py-2 text-lg" };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: IconName;
}

function shape(size: keyof typeof SIZES): string {
  return clsx(
    "inline-flex items-center justify-center gap-2 rounded-sm border-2 leading-tight font-extrabold",
    SIZES[size],
  );
}

interface ButtonProps extends Look, ComponentProps<"button"> {
  /** The action is on its way: further presses are ignored, and the focus stays. */
  busy?: boolean;
  /** Why it can't be done now. Shown under the button, which then does nothing. */
  reason?: ReactNode;
}

export function Button(props: ButtonProps): ReactNode {
  const { variant = "primary", size = "md", icon, busy = false, reason, className, children, onClick, ...rest } = props;
  const reasonId = useId();
  const refused = Boolean(reason);
  const button = (
    <button
      type="button"
      aria-disabled={refused || busy || undefined}
      aria-busy={busy || undefined}
      aria-describedby={refused ? reasonId : undefined}
      {...rest}
      onClick={refused || busy ? (event) => event.preventDefault() : onClick}
      className={clsx(shape(size), refused || rest.disabled ? REFUSED : VARIANTS[variant], className)}
    >
      {busy ? <Icon name="ball" className="animate-bounce-ball" /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
  // The wrapper is always there, so that the button keeps the focus when a reason comes or goes.
  return (
    <span className={refused ? "inline-flex max-w-full flex-col items-start gap-1" : "contents"}>
      {button}
      {refused && (
        <span id={reasonId} className="text-sm font-normal text-muted">
          {reason}
        </span>
      )}
    </span>
  );
}

export function ButtonLink(props: Look & ComponentProps<typeof Link>): ReactNode {
  const { variant = "primary", size = "md", icon, className, children, ...rest } = props;
  return (
    <Link {...rest} className={clsx(shape(size), VARIANTS[variant], className)}>
      {icon && <Icon name={icon} />}
      {children}
      <LinkProgress />
    </Link>
  );
}
