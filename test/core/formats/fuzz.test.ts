import fc from 'fast-check';
import { expect, it } from 'vitest';
import { requireConsistent } from '#core/edits/consistency.ts';
import type { ExportFormat } from '#core/formats/catalogue.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { importTranscript } from '#core/formats/import.ts';
import { UnreadableFile } from '#core/formats/unreadable-file.ts';
import { subtitles } from '#test/core/edits/support.ts';

const STYLED = subtitles([4, 6, '<i>One</i> two'], [8, 10, '{\\an8}Thrée\nfour']);
/** A character for each byte, since STL is not text. */
const written = async (format: ExportFormat) =>
  Buffer.from(await exportTranscript(STYLED, format)).toString(
    format === 'stl' ? 'latin1' : 'utf8',
  );

const SAMPLES = {
  ASS: await written('ass'),
  IMSC: await written('imsc'),
  SBV: await written('sbv'),
  SCC: await written('scc'),
  STL: await written('stl'),
  SRT: '1\n00:00:01,000 --> 00:00:02,500\n<i>One</i> two\n\n2\n00:00:03,000 --> 00:00:04,000\n- 三\n',
  WebVTT:
    'WEBVTT\n\nNOTE a\n\nid\n00:01.000 --> 00:02.500 line:0\n<v Ana>One &amp; <00:02.000>two\n',
  'our JSON': JSON.stringify({
    version: 1,
    language: 'en',
    durationMs: 3000,
    speakers: [{ id: 'a', name: 'Ana' }],
    words: [{ text: 'One', startMs: 100, endMs: 900, speaker: 'a' }],
    cues: [{ startMs: 100, endMs: 1000, text: 'One' }],
    notices: [],
  }),
  "Transcribe's JSON": JSON.stringify({
    results: {
      transcripts: [{ transcript: 'One.' }],
      items: [
        {
          type: 'pronunciation',
          start_time: '0.1',
          end_time: '0.9',
          alternatives: [{ content: 'One' }],
        },
        { type: 'punctuation', alternatives: [{ content: '.' }] },
      ],
    },
  }),
};

const PIECES = [
  '',
  '-->',
  '\n',
  '\n\n',
  '\r',
  '<',
  '&#x110000;',
  '\0',
  '-',
  '9'.repeat(20),
  'e99',
  '{\\',
  'é',
];
const damage = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom(...PIECES)), {
  maxLength: 4,
});

function damaged(text: string, changes: [number, number, string][]) {
  return changes.reduce((now, [place, removed, added]) => {
    const at = place % now.length;
    return now.slice(0, at) + added + now.slice(at + removed);
  }, text);
}

function expectReadOrRefused(bytes: Uint8Array) {
  try {
    requireConsistent(importTranscript(bytes));
  } catch (error) {
    expect(error).toBeInstanceOf(UnreadableFile);
  }
}

it.each(Object.entries(SAMPLES))(
  'reads damaged %s soundly, or refuses it plainly',
  (name, text) => {
    const bytesOf = (file: string) => Buffer.from(file, name === 'STL' ? 'latin1' : 'utf8');
    expect(importTranscript(bytesOf(text)).words[0].text).toMatch(/^One/);
    const property = fc.property(fc.noBias(damage), (changes) =>
      expectReadOrRefused(bytesOf(damaged(text, changes))),
    );
    fc.assert(property, { seed: 1, numRuns: 1500 });
  },
);

it('refuses any bytes plainly', () => {
  fc.assert(fc.property(fc.uint8Array(), expectReadOrRefused), { seed: 1, numRuns: 500 });
});
