// Builds after an install. A global install from a git URL skips the dev dependencies, so fetch them first.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/tsx')) run('npm ci --global=false --include=dev --ignore-scripts --dry-run=false');
run('npm run --silent build');
