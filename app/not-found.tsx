import type { ReactNode } from "react";
import { NotFoundOutside } from "@/components/shell/not-found";

export default function NotFound(): ReactNode {
  return <NotFoundOutside />;
}
