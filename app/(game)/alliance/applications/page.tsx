import { redirect } from "next/navigation";

/** Older notices lead here. */
export default function ApplicationsPage(): never {
  redirect("/alliance/office/recruiting");
}
