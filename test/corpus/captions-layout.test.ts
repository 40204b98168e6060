import { expect, it } from 'vitest';
import { brokenRules } from '#test/core/captions/broken-rules.ts';
import { timedTranscripts } from './captions-timed-english.ts';

/** Lays out the sets, prints the share of cues that break each rule, and gives each cue's. */
function survey(...sets: string[]): string[][] {
  const cues = sets.flatMap(timedTranscripts).flatMap(({ transcript }) => brokenRules(transcript));
  const broken = cues.flat();
  const shares = [...new Set(broken)].map((rule) => {
    const count = broken.filter((name) => name === rule).length;
    return `${rule} ${count} (${((100 * count) / cues.length).toFixed(1)}%)`;
  });
  console.info(`${sets.join(' and ')}: ${cues.length} cues. Over a limit: ${shares.join(', ')}`);
  return cues;
}

it('breaks no rule but reading speed when one person speaks', () => {
  const cues = survey('en', 'timed');
  expect(cues.flat().filter((rule) => rule !== 'speed')).toEqual([]);
  expect(cues.filter((rules) => rules.includes('speed')).length / cues.length).toBeLessThan(0.08);
});

it('breaks no other rule when people talk over each other, either', () => {
  const cues = survey('speakers');
  expect(cues.flat().filter((rule) => rule !== 'speed')).toEqual([]);
});
