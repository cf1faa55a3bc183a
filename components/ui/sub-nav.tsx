"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "./link";
import { LinkProgress } from "./link-progress";
import { MINOR_ROW, minorLook, TAB_ROW, tabLook } from "./tab-look";

interface SubNavProps {
  label: string;
  /** `search` is added to a link, and has no part in which is current. */
  items: readonly { href: string; search?: string; label: ReactNode }[];
  /** The address of the open item, where each stands for several pages. */
  section?: string;
  /** A second row, under the tabs. */
  minor?: boolean;
}

/** On a phone the row scrolls, and the current page may be off its end. */
function reveal(link: HTMLAnchorElement | null): void {
  link?.parentElement?.scrollTo({ left: link.offsetLeft - link.parentElement.clientWidth / 2 + link.clientWidth / 2 });
}

/** The pages of one place. The current one is the longest address that the path starts with. */
export function SubNav({ label, items, section, minor }: SubNavProps): ReactNode {
  const pathname = usePathname();
  const path = `${section ?? pathname}/`;
  const [current] = items
    .filter(({ href }) => path.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length);
  return (
    <nav aria-label={label} className={`runs-on relative ${minor ? MINOR_ROW : TAB_ROW}`}>
      {items.map((item) => (
        <Link
          key={item.href}
          href={item.href + (item.search ?? "")}
          ref={item === current ? reveal : undefined}
          aria-current={item === current ? (section ? "true" : "page") : undefined}
          className={(minor ? minorLook : tabLook)(item === current)}
        >
          {item.label}
          <LinkProgress />
        </Link>
      ))}
    </nav>
  );
}
