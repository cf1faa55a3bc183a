import type { ReactElement } from "react";
import { Gallery } from "@/components/art/gallery";

/** Only the development server counts `.dev.tsx` as a page. */
export default function GalleryPage(): ReactElement {
  return <Gallery />;
}
