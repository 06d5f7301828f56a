/** The entries of a long list or map in flow style, each made from its index. */
export const many = (count, entry) => Array.from({ length: count }, (_, index) => entry(index)).join(', ');
