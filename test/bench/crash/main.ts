// npm run bench:crash [-- ROUNDS [SEED]]. docs/performance.md has the method and the figures.
import { crashRounds } from '#test/crash/rounds.ts';

const [rounds = 100, seed = 1] = process.argv.slice(2).map(Number);
const kept = await crashRounds(rounds, seed, (round) =>
  console.error(`Kill ${round} of ${rounds}`),
);
console.log(
  `${rounds} kills with seed ${seed} lost none of ${kept.uploads} uploads, ${kept.edits} edits by two people, ` +
    `${kept.renders} renders and ${kept.deletions} deletions. Every job ended, and quota and storage add up.`,
);
