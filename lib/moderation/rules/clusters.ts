/** Joins groups that have an id in common, however indirectly. */
export function clustersOf<Group>(groups: readonly Group[], idsOf: (group: Group) => readonly string[]): Group[][] {
  const byId = new Map<string, Group[]>();
  for (const group of groups) {
    for (const id of idsOf(group)) if (!byId.get(id)?.push(group)) byId.set(id, [group]);
  }
  const left = new Set(groups);
  const clusters = [];
  for (const first of left) {
    const cluster = [first];
    left.delete(first);
    // The list grows as it is read.
    for (const group of cluster) {
      for (const id of idsOf(group)) {
        cluster.push(...(byId.get(id) ?? []).filter((other) => left.delete(other)));
        byId.delete(id);
      }
    }
    clusters.push(cluster);
  }
  return clusters;
}
