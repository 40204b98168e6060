import { Document, ExternalHyperlink, HeadingLevel, Packer, Paragraph, TextRun } from 'docx';
import type { ReportRow } from './report.ts';

/** Word measures type in half points, and spacing in twentieths of a point. */
const BODY = { font: 'Calibri', size: 22 };
const NOTE = { size: 18, color: '666666' };
const INDENT = { left: 400 };

function linesOf(text: string): TextRun[] {
  return text
    .split('\n')
    .map((line, index) => new TextRun({ text: line, break: Math.min(index, 1) }));
}

function paragraphsOf({
  time,
  speakers,
  quote,
  comments,
  isResolved,
  link,
}: ReportRow): Paragraph[] {
  const facts = [speakers, isResolved && 'Resolved']
    .filter(Boolean)
    .map((fact) => ` · ${String(fact)}`);
  const source = [
    new ExternalHyperlink({
      link,
      children: [new TextRun({ text: time, style: 'Hyperlink', size: NOTE.size })],
    }),
    new TextRun({ text: facts.join(''), ...NOTE }),
  ];
  return [
    new Paragraph({ children: source, spacing: { before: 240 }, keepNext: true }),
    new Paragraph({ children: linesOf(quote) }),
    ...comments.map(
      (comment) =>
        new Paragraph({ children: linesOf(comment), indent: INDENT, spacing: { before: 80 } }),
    ),
  ];
}

/** `files` has the rows of each file. */
export async function reportAsDocx(
  title: string,
  files: readonly ReportRow[][],
): Promise<Uint8Array<ArrayBuffer>> {
  const sections = files.flatMap((rows) => [
    new Paragraph({
      text: rows[0]?.file,
      heading: HeadingLevel.HEADING_1,
      spacing: { before: 400 },
    }),
    ...rows.flatMap(paragraphsOf),
  ]);
  const file = new Document({
    creator: 'Cuewright',
    lastModifiedBy: 'Cuewright',
    styles: { default: { document: { run: BODY } } },
    sections: [
      { children: [new Paragraph({ text: title, heading: HeadingLevel.TITLE }), ...sections] },
    ],
  });
  return new Uint8Array(await Packer.toArrayBuffer(file));
}
