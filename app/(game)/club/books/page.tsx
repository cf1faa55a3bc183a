import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { BooksScreen } from "@/components/books/books-screen";

export const generateMetadata = titled("books.title");

export default async function BooksPage(): Promise<ReactNode> {
  await requireClub("/club/books");
  return (
    <Prefetch queries={["books.overview"]}>
      <BooksScreen />
    </Prefetch>
  );
}
