interface Place {
  readonly address: string;
  readonly network: string;
}

function groupsOf(ipv6: string): string[] {
  // A URL writes the address in its one short form, with any dotted tail as two groups.
  const short = new URL(`http://[${ipv6.replace(/%.*/, "")}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = short.split("::").map((half) => half.split(":").filter(Boolean));
  return [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
}

const ipv4Place = (octets: readonly unknown[]): Place => ({
  address: octets.join("."),
  network: `${octets.slice(0, 3).join(".")}/24`,
});

/** A home has a whole IPv6 /64, within which its devices keep changing address, so that counts as the address. */
export function placeOf(ip: string): Place {
  if (!ip.includes(":")) return ipv4Place(ip.split("."));
  const groups = groupsOf(ip);
  if (groups.slice(0, 6).join(":") === "0:0:0:0:0:ffff") {
    return ipv4Place(groups.slice(6).flatMap((group) => [parseInt(group, 16) >> 8, parseInt(group, 16) & 255]));
  }
  return { address: `${groups.slice(0, 4).join(":")}/64`, network: `${groups.slice(0, 3).join(":")}/48` };
}
