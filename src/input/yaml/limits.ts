export const MAX_NESTING = 200;
export const MAX_EXPANDED_NODES = 1_000_000;
