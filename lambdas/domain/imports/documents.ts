/** How the files start that people most often take for a recording's own link. */
const SIGNATURES = [
  { kind: 'a PDF', start: /^%PDF-/ },
  // oxlint-disable-next-line no-control-regex -- the bytes are the format's own
  { kind: 'a ZIP archive or an Office document', start: /^(PK\x03\x04|\xd0\xcf\x11\xe0)/ },
  { kind: 'an archive', start: /^(Rar!|7z\xbc\xaf)/ },
  { kind: 'a picture', start: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s },
  { kind: 'a playlist', start: /^(#EXTM3U|\[playlist\])/ },
  { kind: 'text', start: /^(WEBVTT|\{\s*"|\d+\r?\n\d\d:\d\d)/ },
];

/** What a file is, if its first bytes show that it is no recording. */
export function kindOfDocument(firstBytes: Buffer): string | undefined {
  return SIGNATURES.find(({ start }) => start.test(firstBytes.toString('latin1')))?.kind;
}
