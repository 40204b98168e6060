import { expect, it } from 'vitest';
import { withoutMarkdown } from '#lambdas/domain/webhooks/plain-text.ts';

it("writes a model's Markdown as plain text, and keeps what only looks like HTML", () => {
  const answer =
    '## Decisions\n\n- **Ada** leaves at [0:13]\n- Use <b> & [this](https://example.com)';
  expect(withoutMarkdown(answer)).toBe('Decisions\n\n• Ada leaves at [0:13]\n• Use <b> & this');
});
