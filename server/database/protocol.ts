// The little of PostgreSQL's wire protocol that the gateway has to understand.
// A message is a type byte, a 32-bit length that counts itself, and a body. A client's first has no type byte.

const HEADER_BYTES = 5;
const PROTOCOL_3 = 3;

export function typeOf(message: Buffer): string {
  return String.fromCharCode(message.readUInt8(0));
}

export function bodyOf(message: Buffer): Buffer {
  return message.subarray(HEADER_BYTES);
}

/** The zero-terminated text that starts `offset` bytes into a message's body. */
export function textOf(message: Buffer, offset = 0): string {
  const body = bodyOf(message);
  return body.toString("utf8", offset, body.indexOf(0, offset));
}

/** Splits off the whole messages at the start of `bytes`. Throws on a length that no message can have. */
export function splitMessages(bytes: Buffer): { messages: Buffer[]; rest: Buffer } {
  const messages: Buffer[] = [];
  let start = 0;
  while (bytes.length - start >= HEADER_BYTES) {
    const end = start + 1 + bytes.readInt32BE(start + 1);
    if (end < start + HEADER_BYTES) throw new Error("Not a PostgreSQL message.");
    if (end > bytes.length) break;
    messages.push(bytes.subarray(start, end));
    start = end;
  }
  return { messages, rest: bytes.subarray(start) };
}

/** Reads a client's first message, once it is whole: the start of a session, or a request such as encryption. */
export function splitOpening(bytes: Buffer): { startsSession: boolean; rest: Buffer } | undefined {
  if (bytes.length < 8 || bytes.length < bytes.readUInt32BE(0)) return undefined;
  return { startsSession: bytes.readUInt16BE(4) === PROTOCOL_3, rest: bytes.subarray(bytes.readUInt32BE(0)) };
}

function encode(type: string, body: string): Buffer {
  const message = Buffer.from(`${type}\0\0\0\0${body}`);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

export function simpleQuery(sql: string): Buffer {
  return encode("Q", `${sql}\0`);
}

export const SYNC = encode("S", "");
export const NO_ENCRYPTION = Buffer.from("N");

/** Signed in, speaking UTF-8, ready for a query. The socket's permissions stand in for a password. */
export const WELCOME = Buffer.concat([
  encode("R", "\0\0\0\0"),
  encode("S", "client_encoding\0UTF8\0"),
  encode("S", "standard_conforming_strings\0on\0"),
  encode("Z", "I"),
]);
