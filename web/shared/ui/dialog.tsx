import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from './button.tsx';

interface DialogProps {
  title: string;
  description: ReactNode;
  /** For a question or a single field. */
  narrow?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Where the focus goes back to. A menu closes when it opens a dialog, so its button stands in. */
function findOpener(): Element | null {
  const focused = document.activeElement;
  const menuButtonId = focused?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return menuButtonId ? document.getElementById(menuButtonId) : focused;
}

/** Open for as long as it is rendered, so its content starts afresh each time. A sheet on phones. */
export function Dialog({ title, description, narrow, onClose, children }: DialogProps): ReactNode {
  const [opener] = useState(findOpener);
  const hasTyping = useRef(false);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 flex animate-appear items-end justify-center bg-stage/60 sm:items-center sm:p-6">
          <Primitive.Content
            onInput={() => (hasTyping.current = true)}
            // A stray click must not throw away what was typed.
            onInteractOutside={(event) => hasTyping.current && event.preventDefault()}
            onCloseAutoFocus={() => {
              // This runs a moment after closing, when the user may already be somewhere else.
              const isAdrift = document.activeElement === document.body;
              if (isAdrift && opener instanceof HTMLElement) opener.focus();
            }}
            className={clsx(
              'relative flex max-h-[92dvh] w-full flex-col gap-5 overflow-y-auto rounded-t-2xl border bg-surface p-5 shadow-float outline-none sm:rounded-2xl sm:p-6',
              narrow ? 'sm:max-w-md' : 'max-w-xl',
            )}
          >
            <div className="pe-8">
              <Primitive.Title className="text-lg font-semibold tracking-tight">
                {title}
              </Primitive.Title>
              <Primitive.Description className="mt-1 wrap-anywhere text-muted">
                {description}
              </Primitive.Description>
            </div>
            {children}
            <Primitive.Close asChild>
              <Button
                variant="ghost"
                size="icon"
                aria-label="Close"
                className="absolute end-3 top-3"
              >
                <X />
              </Button>
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

interface DialogFormProps {
  onSubmit: () => void;
  children: ReactNode;
}

/** A dialog's fields and buttons, where Enter submits them. */
export function DialogForm({ onSubmit, children }: DialogFormProps): ReactNode {
  return (
    <form
      noValidate
      className="flex flex-col gap-5"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** A dialog's last row: Cancel, then its own buttons. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap justify-end gap-2">
      <Primitive.Close asChild>
        <Button>Cancel</Button>
      </Primitive.Close>
      {children}
    </div>
  );
}
