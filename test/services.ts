const stops: (() => Promise<void>)[] = [];

/** For whatever writes to the database as it stops, and so must stop before the test's world is closed. */
export function stopWithWorld(stop: () => Promise<void>) {
  stops.push(stop);
}

export async function stopServices() {
  for (const stop of stops.splice(0)) await stop();
}
