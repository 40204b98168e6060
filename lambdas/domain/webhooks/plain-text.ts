import { convert } from 'html-to-text';
import { Marked } from 'marked';

/** Whatever looks like HTML in an answer is only text. */
const markdown = new Marked({
  breaks: true,
  tokenizer: { html: () => undefined, tag: () => undefined },
});

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];

/** Slack doesn't read Markdown, and its own markup would let a recording's speaker forge links. */
export function withoutMarkdown(text: string): string {
  return convert(markdown.parse(text, { async: false }), {
    wordwrap: false,
    selectors: [
      ...HEADINGS.map((selector) => ({
        selector,
        options: { uppercase: false, leadingLineBreaks: 2 },
      })),
      { selector: 'ul', options: { itemPrefix: '• ' } },
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'img', format: 'skip' },
      { selector: 'table', format: 'dataTable', options: { uppercaseHeaderCells: false } },
    ],
  });
}
