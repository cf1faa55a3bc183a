export { allowedPart, checkGift, recordGift } from "./gifts";
