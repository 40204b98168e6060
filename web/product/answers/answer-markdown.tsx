import { type ReactNode, useMemo } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { linkMoments } from '#core/language-model/moments.ts';
import { MomentLink, type Recording } from './moment-link.tsx';

const MOMENT = /^#moment-(\d+)$/;

function Heading({ children }: { children?: ReactNode }): ReactNode {
  return <p className="font-semibold">{children}</p>;
}

/** Whoever speaks in a recording can steer a model, so an answer loads nothing and leads nowhere. */
function componentsFor(recording: Recording): Components {
  return {
    a({ href = '', children }) {
      const [, ms] = MOMENT.exec(href) ?? [];
      return ms === undefined ? children : <MomentLink recording={recording} ms={Number(ms)} />;
    },
    img: ({ alt }) => alt,
    input: ({ checked }) => (checked ? '☑' : '☐'),
    ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, Heading])),
  };
}

export default function AnswerMarkdown(props: { text: string; recording: Recording }): ReactNode {
  const { id, durationMs, playFrom } = props.recording;
  // New components would make React replace the links, and the one with the focus would lose it.
  const components = useMemo(
    () => componentsFor({ id, durationMs, playFrom }),
    [id, durationMs, playFrom],
  );
  return (
    <Markdown remarkPlugins={[remarkGfm]} components={components}>
      {linkMoments(props.text, durationMs, (ms) => `#moment-${ms}`)}
    </Markdown>
  );
}
