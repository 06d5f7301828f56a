// The notation for Go types, and the decoder that reads it.
export { decodeTyped, differsInCase, strictFaults } from '../schema/go-types/decode.ts';
export * from '../schema/go-types/types.ts';
