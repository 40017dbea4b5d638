export { InputError } from "../common/input-error.ts";
