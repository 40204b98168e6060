import { ArrowUp, LoaderCircle, RotateCw } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { MAX_PROMPT_LENGTH } from '#core/automations/steps.ts';
import { ModelAnswer } from '#web/product/answers/model-answer.tsx';
import type { Recording } from '#web/product/answers/moment-link.tsx';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { isComposing } from '#web/shared/ui/commands.ts';
import { TextAreaField } from '#web/shared/ui/fields.tsx';
import type { ModelMessage } from './chat-cache.ts';
import { type ChatSubject, useChat } from './use-chat.ts';

function ModelSays(props: ModelMessage & Pick<Recording, 'playFrom'>): ReactNode {
  const { reply, recording, playFrom } = props;
  switch (reply.status) {
    case 'working':
      return (
        <p className="flex items-center gap-2 text-muted">
          <LoaderCircle className="animate-spin" />
          {reply.activity ?? 'Reading the transcript'}
        </p>
      );
    case 'failed':
      return <Callout tone="danger">{reply.error}</Callout>;
    case 'answered':
      return <ModelAnswer {...reply} recording={{ ...recording, playFrom }} />;
  }
}

interface ChatProps extends ChatSubject {
  label: string;
  placeholder: string;
  /** What else can be done with something that the user has said. */
  actionFor?: (text: string) => ReactNode;
}

export function Chat({ label, placeholder, actionFor, ...subject }: ChatProps): ReactNode {
  const { messages, isBusy, error, ask, clear } = useChat(subject);
  const [typed, setTyped] = useState('');
  const log = useRef<HTMLDivElement>(null);

  const [asked, answer] = [messages.at(-2), messages.at(-1)];
  const status = answer?.role === 'assistant' ? answer.reply.status : undefined;
  // The last question goes to the top, so that a long answer is read from its start.
  useEffect(() => {
    const question = log.current?.lastElementChild?.previousElementSibling;
    if (question instanceof HTMLElement) log.current?.scrollTo({ top: question.offsetTop });
  }, [answer?.id, status]);

  const canSend = !isBusy && typed.trim() !== '';
  function send(): void {
    if (canSend) ask(typed.trim(), () => setTyped((now) => (now === typed ? '' : now)));
  }
  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="flex flex-col gap-3">
      <div
        ref={log}
        role="log"
        aria-label="Chat"
        tabIndex={0}
        className="relative -mx-2.5 flex max-h-80 flex-col gap-3 overflow-y-auto rounded-md px-2.5 -outline-offset-2 empty:hidden"
      >
        {messages.map((message) =>
          message.role === 'user' ? (
            <div key={message.id} className="ms-8 flex flex-col items-end gap-0.5">
              <p
                dir="auto"
                className="rounded-xl bg-sunken px-3 py-1.5 whitespace-pre-line wrap-anywhere"
              >
                {message.text}
              </p>
              {actionFor?.(message.text)}
            </div>
          ) : (
            <ModelSays key={message.id} {...message} playFrom={subject.recording.playFrom} />
          ),
        )}
      </div>
      <TextAreaField
        label={label}
        dir="auto"
        rows={2}
        maxLength={MAX_PROMPT_LENGTH}
        placeholder={placeholder}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={sendOnEnter}
      />
      {error && <Callout tone="danger">{messageOf(error)}</Callout>}
      <div className="flex flex-wrap items-center gap-2">
        <Button
          size="small"
          variant="primary"
          icon={<ArrowUp />}
          disabled={!canSend}
          onClick={send}
        >
          Ask
        </Button>
        {status === 'failed' && asked?.role === 'user' && (
          <Button
            size="small"
            icon={<RotateCw />}
            disabled={isBusy}
            onClick={() => ask(asked.text)}
          >
            Ask again
          </Button>
        )}
        {messages.length > 0 && (
          <Button size="small" variant="ghost" className="ms-auto" onClick={clear}>
            Clear the chat
          </Button>
        )}
      </div>
    </div>
  );
}
