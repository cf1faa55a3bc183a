export const GOODS = ["turkey", "coffee", "corn"] as const;
export const RESOURCES = ["gold", ...GOODS] as const;
export type Resource = (typeof RESOURCES)[number];

/** Whole amounts of each resource. */
export type Stock = Readonly<Record<Resource, number>>;
