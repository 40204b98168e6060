import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyText } from '#web/shared/lib/clipboard.ts';
import { Button } from '#web/shared/ui/button.tsx';

export function CopyButton({ text, label = 'Copy' }: { text: string; label?: string }): ReactNode {
  return (
    <Button
      variant="ghost"
      size="small"
      icon={<Copy />}
      className="-ms-2.5 self-start"
      onClick={() => void copyText(text, 'Text')}
    >
      {label}
    </Button>
  );
}
