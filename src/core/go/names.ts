// The forms of name in k8s.io/apimachinery, which the server, its CEL library and the installer all use.

const LABEL = '[a-z0-9](?:[-a-z0-9]*[a-z0-9])?';

export const LABEL_FORM = new RegExp(`^${LABEL}$`);
export const SUBDOMAIN_FORM = new RegExp(`^${LABEL}(?:\\.${LABEL})*$`);

/** A label's value, or what follows the slash in its key. */
export const NAME_PART_FORM = /^[A-Za-z0-9](?:[-\w.]*[A-Za-z0-9])?$/;

export const LONGEST_LABEL = 63;
export const LONGEST_DOMAIN = 253;

export const isSubdomain = (name: string): boolean => name.length <= LONGEST_DOMAIN && SUBDOMAIN_FORM.test(name);

/** The start of a name may end in a dash, so it is checked in this form. */
export const withDashMasked = (prefix: string): string => prefix.replace(/.-$/s, 'a');
