import type { ReactNode } from "react";
import { NotFoundInGame } from "@/components/shell/not-found";

export default function NotFound(): ReactNode {
  return <NotFoundInGame />;
}
