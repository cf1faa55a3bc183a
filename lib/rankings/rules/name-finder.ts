/**
 * Gives a function that lists, in order, the entries with a name that holds a text. One search of all the names joined
 * is many times quicker than one for each. No name, and no text looked for, has a line break.
 */
export function nameFinder<Entry>(
  entries: readonly Entry[],
  namesOf: (entry: Entry) => readonly string[],
): (text: string) => readonly Entry[] {
  let all = "";
  const ends = entries.map((entry) => (all += `${namesOf(entry).join("\n")}\n`).length);
  return (text) => {
    if (text === "") return entries;
    const found: Entry[] = [];
    for (let at = all.indexOf(text), place = 0; at >= 0; at = all.indexOf(text, ends[place])) {
      while ((ends[place] ?? Infinity) <= at) place++;
      found.push(...entries.slice(place, place + 1));
    }
    return found;
  };
}
