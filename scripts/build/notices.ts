import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licences of the packages that these bundled files belong to. */
export function licenceNotices(files: readonly string[]): string {
  const folders = files.flatMap(
    (file) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/')) ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.replace(/^.*node_modules\//, '')}\n\n${licence ? readFileSync(join(folder, licence), 'utf8') : 'See its package.json.\n'}`;
  });
  return [...new Set(notices)].sort().join(`\n${'-'.repeat(80)}\n`);
}
