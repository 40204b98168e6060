import { escapeUTF8 as escape } from 'entities/escape';
import { timecode } from '../formats/timecode.ts';
import { showRate, timecodeAt } from '../frames/timecode.ts';
import { languageName } from '../languages.ts';
import type { CaptionTrack, Transcript } from '../transcript/model.ts';
import { checkCues, type Problem, PROBLEMS } from './checks.ts';
import { presetTitle } from './presets.ts';
import { PROBLEM_WORDING } from './problem-wording.ts';

/** One rule that one cue breaks. */
export interface Breach {
  /** From 1. */
  cueNumber: number;
  time: string;
  problem: Problem;
  description: string;
  lines: string[];
}

export function breachesIn(transcript: Transcript, track: CaptionTrack): Breach[] {
  const { frames } = transcript;
  return checkCues(transcript, track).flatMap((cue, index) =>
    cue.problems.map((problem) => {
      const { name, rule, found } = PROBLEM_WORDING[problem];
      return {
        cueNumber: index + 1,
        time: frames ? timecodeAt(cue.startMs, frames) : timecode(cue.startMs),
        problem,
        description: `${name}${found ? `: ${found(cue)}` : ''}. ${rule(track.preset)}.`,
        lines: cue.lines,
      };
    }),
  );
}

function table(headings: readonly string[], rows: readonly (string | number)[][]): string {
  const row = (tag: string, cells: readonly (string | number)[]): string =>
    `<tr>${cells.map((cell) => `<${tag} dir="auto">${escape(String(cell))}</${tag}>`).join('')}</tr>`;
  return [
    '<table>',
    row('th', headings),
    ...rows.map((cells) => row('td', cells)),
    '</table>',
  ].join('\n');
}

/** A page that stands alone, to send or print. It also says which rules could not be checked. */
export function checkReport(title: string, transcript: Transcript, track: CaptionTrack): string {
  const { frames, language } = transcript;
  const breaches = breachesIn(transcript, track);
  const unchecked: Partial<Record<Problem, boolean>> = { frame: !frames, shot: !frames?.shotsMs };
  const rules = PROBLEMS.map((problem) => {
    const count = breaches.filter((breach) => breach.problem === problem).length;
    const { name, rule } = PROBLEM_WORDING[problem];
    return [name, rule(track.preset), unchecked[problem] ? 'Not checked' : count];
  });
  const facts = [
    `${presetTitle(track.preset)} rules`,
    languageName(language),
    `${track.cues.length} cues`,
    frames && `${showRate(frames.fps)} frames a second`,
    new Date().toISOString().slice(0, 10),
  ].filter(Boolean);
  const cues = breaches.map(({ cueNumber, time, description, lines }) => [
    cueNumber,
    time,
    description,
    lines.join('\n'),
  ]);

  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Subtitle check: ${escape(title)}</title>
<style>
body { font: 15px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
table { border-collapse: collapse; width: 100%; }
th, td { border-bottom: 1px solid #ccc; padding: .4rem .6rem; text-align: start; vertical-align: top; white-space: pre-line; }
</style>
<h1>Subtitle check: ${escape(title)}</h1>
<p>${escape(facts.join(' · '))}</p>
<h2>${breaches.length === 0 ? 'Every cue keeps to the rules' : `Problems: ${breaches.length}`}</h2>
${table(['Check', 'Rule', 'Cues that break it'], rules)}
${cues.length > 0 ? `<h2>Cue by cue</h2>\n${table(['Cue', 'Starts', 'Problem', 'Text'], cues)}` : ''}
</html>
`;
}
