import { z } from "zod";
import { RESOURCES } from "@/lib/platform/rules/resources";

/** Apart from `stock.ts`, so that a page which only adds up stocks doesn't load zod. */
export const stockSchema = z.record(z.enum(RESOURCES), z.int().min(0));
