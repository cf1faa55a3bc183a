/** Up to this many matches of a search are fetched by id and sorted. */
export const FEW_NAMES = 250;
