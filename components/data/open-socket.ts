import { io, type Socket } from "socket.io-client";
import { SOCKET_OPTIONS } from "./stay-connected";

export { sayWhatIsShown } from "./say-what-is-shown";

/** In a file of its own, so that socket.io is fetched after the page. */
export const openSocket = (): Socket => io(SOCKET_OPTIONS);
