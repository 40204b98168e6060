import { type ReactNode, useState } from 'react';
import { refusalOf } from '#web/product/document/attempt.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import type { Editor } from '../editor.ts';

interface FormDialogProps {
  editor: Editor;
  title: string;
  description: string;
  action: string;
  disabled?: boolean;
  /** If it throws `EditRefused`, the dialog stays open and gives the reason. */
  onSubmit: () => void;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactNode {
  const { editor, title, description, action, disabled, onSubmit, children } = props;
  const [refusal, setRefusal] = useState<string>();
  const close = (): void => editor.showDialog(undefined);
  return (
    <Dialog title={title} description={description} onClose={close}>
      <form
        className="flex flex-col gap-5"
        onChange={() => setRefusal(undefined)}
        onSubmit={(event) => {
          event.preventDefault();
          const reason = refusalOf(onSubmit);
          setRefusal(reason);
          if (reason === undefined) close();
        }}
      >
        {children}
        {refusal && <Callout tone="danger">{refusal}</Callout>}
        <DialogActions>
          <Button type="submit" variant="primary" disabled={disabled}>
            {action}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
