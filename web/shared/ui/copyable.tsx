import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyText } from '#web/shared/lib/clipboard.ts';
import { IconButton } from './icon-button.tsx';

/** A secret, a link or a command, in full, with a button that copies it. */
export function Copyable({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <figure aria-label={label} className="flex min-w-0 flex-col gap-1.5">
      <figcaption className="font-medium">{label}</figcaption>
      <div className="flex items-start gap-1 rounded-lg border bg-canvas p-0.5 ps-3">
        <code className="min-w-0 flex-1 py-2 text-[0.8125rem] leading-5 wrap-anywhere whitespace-pre-wrap select-all">
          {children}
        </code>
        <IconButton label="Copy" icon={<Copy />} onClick={() => void copyText(children, 'Text')} />
      </div>
    </figure>
  );
}
