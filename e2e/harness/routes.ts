import { readdirSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "@/server/paths";

/** Every page in app/, with `thing` where it takes the id of one. */
export const pageAddresses = (thing: string) =>
  readdirSync(path.join(packageRoot, "app"), { recursive: true, encoding: "utf8" })
    .filter((file) => path.basename(file) === "page.tsx")
    .map(
      (file) => `/${file}`.replaceAll(/\/(\(.*?\)|\[\[.*?\]\]|page\.tsx)/g, "").replaceAll(/\[.*?\]/g, thing) || "/",
    );
