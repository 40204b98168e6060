import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { MAX_COMMENT_LENGTH } from '#core/records/mark.ts';
import { shortened } from '#core/transcript/text.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextAreaField } from '#web/shared/ui/fields.tsx';

interface CommentDialogProps {
  title: 'Comment' | 'Reply';
  /** What it is about. */
  quote: string;
  send: (text: string) => Promise<void>;
  onClose: () => void;
}

/** It stays open, with its text, until the server has that. */
export function CommentDialog({ title, quote, send, onClose }: CommentDialogProps): ReactNode {
  const [text, setText] = useState('');
  const sending = useMutation({ mutationFn: send, onSuccess: onClose });
  function submit(): void {
    if (text.trim() !== '' && !sending.isPending) sending.mutate(text);
  }
  return (
    <Dialog
      narrow
      title={title}
      description={<q dir="auto">{shortened(quote, 160)}</q>}
      onClose={onClose}
    >
      <DialogForm onSubmit={submit}>
        <TextAreaField
          label="Your comment"
          dir="auto"
          rows={4}
          maxLength={MAX_COMMENT_LENGTH}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={({ key, metaKey, ctrlKey }) =>
            key === 'Enter' && (metaKey || ctrlKey) && submit()
          }
        />
        {sending.error && <Callout tone="danger">{messageOf(sending.error)}</Callout>}
        <DialogActions>
          <Button
            type="submit"
            variant="primary"
            disabled={text.trim() === ''}
            busy={sending.isPending}
          >
            Send
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}
