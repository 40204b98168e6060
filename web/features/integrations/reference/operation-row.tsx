import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Copyable } from '#web/shared/ui/copyable.tsx';
import { FieldList } from './field-list.tsx';
import { curlFor, type Operation } from './operations.ts';
import type { Named } from './schema.ts';

const METHOD_TONES = new Map([
  ['GET', 'bg-accent-soft text-accent'],
  ['POST', 'bg-success-soft text-success-ink'],
  ['DELETE', 'bg-danger-soft text-danger-ink'],
]);

const WHO_MAY_CALL: Record<Operation['access'], string> = {
  anyone: 'Anyone can call this.',
  key: "Takes an API key, or a sign-in's token.",
  session: "Takes a sign-in's token, and no API key.",
  admin: "Takes an admin's token, and no API key.",
};

function Part({ title, ...list }: { title: string } & ComponentProps<typeof FieldList>): ReactNode {
  if (list.forms.flat().length === 0) return null;
  return (
    <div>
      <h3 className="border-b pb-1.5 font-medium">{title}</h3>
      <FieldList {...list} />
    </div>
  );
}

export function OperationRow(props: { operation: Operation; named: Named }): ReactNode {
  const { operation, named } = props;
  const { method, path, summary, access, query, body, status, answer } = operation;
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="group" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex items-start gap-3 rounded-xl px-4 py-3 -outline-offset-2">
        <span
          className={clsx(
            'w-14 shrink-0 rounded-md text-center text-[0.6875rem] leading-5 font-semibold',
            METHOD_TONES.get(method) ?? 'bg-warning-soft text-warning-ink',
          )}
        >
          {method}
        </span>
        <span className="min-w-0 flex-1 wrap-anywhere">
          <code className="block text-[0.8125rem] leading-5 font-semibold">{path}</code>
          <span className="mt-0.5 block text-muted">{summary}</span>
        </span>
        <ChevronDown className="mt-0.5 text-muted group-open:rotate-180" />
      </summary>
      {isOpen && (
        <div className="flex flex-col gap-5 px-4 pb-5 sm:ps-21">
          <p>{WHO_MAY_CALL[access]}</p>
          <Copyable label="Example">{curlFor(operation, window.location.origin)}</Copyable>
          <Part title="Query" of="request" forms={[query]} named={named} />
          <Part title="Body" of="request" forms={body} named={named} />
          <Part title={`Answer (${status})`} of="answer" forms={answer} named={named} />
        </div>
      )}
    </details>
  );
}
