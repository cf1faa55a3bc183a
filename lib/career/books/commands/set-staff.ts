import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, nothing } from "@/lib/platform";
import { PAID_POSTS } from "../../rules/books/balance";
import { employ } from "../../rules/books/budget";
import { loadOffice } from "../store";
import { changeOffice } from "../changes";

export const setStaff = defineCommand({
  name: "books.setStaff",
  summary: "Hires a member of staff at once, or lets one go at the month's end",
  access: anyClub,
  input: z.object({ post: z.enum(PAID_POSTS), hired: z.boolean() }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { post, hired }) {
    const office = await loadOffice(context.db, clubId);
    await changeOffice(context, clubId, office, { books: employ(office.books, post, hired) });
    return {};
  },
});
