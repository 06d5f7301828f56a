import { type Json, stringAt } from '../core/json.ts';

/** Whether SOPS has encrypted a document, so that its values are ciphertext. */
export const isEncrypted = (value: Json): boolean => stringAt(value, 'sops', 'mac') !== undefined;
