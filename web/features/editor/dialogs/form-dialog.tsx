import { type ReactNode, useState } from 'react';
import { refusalOf } from '#web/product/document/attempt.ts';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import type { Editor } from '../editor.ts';

export type DialogProps = OpenDocument & { editor: Editor };

interface FormDialogProps {
  editor: Editor;
  title: string;
  description: string;
  action: string;
  disabled?: boolean;
  /** If it throws `EditRefused`, or its promise fails, the dialog stays open and gives the reason. */
  onSubmit: () => void | Promise<void>;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactNode {
  const { editor, title, description, action, disabled, onSubmit, children } = props;
  const [refusal, setRefusal] = useState<string>();
  const close = (): void => editor.showDialog(undefined);
  const [isBusy, setBusy] = useState(false);

  /** What can be done at once closes the dialog at once, so that the next key reaches the editor. */
  function submit(): void {
    const reason = refusalOf(() => {
      const work = onSubmit();
      if (!work) return close();
      setBusy(true);
      void work
        .then(close, (error: unknown) => setRefusal(messageOf(error)))
        .finally(() => setBusy(false));
    });
    setRefusal(reason);
  }
  return (
    <Dialog title={title} description={description} onClose={close}>
      <form
        className="flex flex-col gap-5"
        onChange={() => setRefusal(undefined)}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {children}
        {refusal && <Callout tone="danger">{refusal}</Callout>}
        <DialogActions>
          <Button type="submit" variant="primary" busy={isBusy} disabled={disabled}>
            {action}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
