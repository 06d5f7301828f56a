// Compares preflint's verdicts with those of a real API server, on seeded mutations of test/fixtures/parity/.
import { Command, InvalidArgumentError, Option } from 'commander';
import { kubernetesVersion } from '../../src/core/versions.ts';
import { kubernetesTypes } from '../../src/schema/builtin/types.ts';
import { SERVER_VERSIONS } from '../lib/conda.ts';
import { asCase, type Case, makeCases, sweepCases } from './cases.ts';
import { isCrd, readFixtures } from './fixtures.ts';
import { errorsOf } from './linter.ts';
import { Judge, type Verdict } from './server.ts';
import { tally } from './tally.ts';

const AT_ONCE = 8;

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number above zero.');
  return Number(text);
}

const versions = Object.keys(SERVER_VERSIONS).map((minor) => `1.${minor}`);
const options = new Command('npm run parity --')
  .addOption(new Option('--kubernetes <version>', 'the server to ask').choices(versions).default('1.33'))
  .option('--seed <number>', 'chooses the mutations', wholeNumber, 1)
  .option('--count <number>', 'how many cases to make', wholeNumber, 1000)
  .option('--sweep', 'in place of mutations, leave out and empty each field in turn')
  .option('--kind <kind...>', 'mutate only the fixtures of these kinds')
  .parse()
  .opts<{ kubernetes: string; seed: number; count: number; sweep?: boolean; kind?: string[] }>();

async function judged(judge: Judge, cases: readonly Case[]): Promise<(Case & { verdict: Verdict })[]> {
  const results: (Case & { verdict: Verdict })[] = [];
  const queue = cases.entries();
  const work = async (): Promise<void> => {
    for (const [index, one] of queue) results[index] = { ...one, verdict: await judge.verdictOn(one.object) };
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return results;
}

const types = kubernetesTypes(kubernetesVersion(Number(options.kubernetes.slice('1.'.length))));
const all = readFixtures(types.version.ordinal);
const judge = await Judge.start(types);
for (const crd of all.filter(isCrd)) await judge.install(crd);

const fixtures = all.filter((one) => judge.collectionOf(one) && (options.kind?.includes(String(one.kind)) ?? true));
if (fixtures.length === 0) throw new Error('No fixture is of those kinds.');
const faulty = (await judged(judge, fixtures.map(asCase))).flatMap(({ title, verdict }) =>
  verdict.outcome === 'accepted' ? [] : [`${title}: ${verdict.message}`],
);
if (faulty.length > 0) throw new Error(`The server refuses fixtures as they are:\n${faulty.join('\n')}`);

const made = options.sweep ? sweepCases(fixtures) : makeCases(fixtures, types, options.seed, options.count);
const cases = await judged(judge, made);
judge.stop();

const errors = await errorsOf(
  cases.map(({ object }) => object),
  all,
  types.version.ordinal,
);
const { lines, passed } = tally(cases.map((one, index) => ({ ...one, errors: errors[index] ?? [] })));
const round = options.sweep ? 'a sweep' : `seed ${options.seed}`;
console.log(`Kubernetes ${SERVER_VERSIONS[types.version.ordinal]}, ${round}, ${cases.length} cases.`);
console.log(lines.join('\n'));
process.exitCode = passed ? 0 : 1;
