import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { contract } from '#core/api/contract.ts';
import { api } from '#web/shared/api/client.ts';
import { readAgain } from '#web/shared/api/read-again.ts';
import { useAuth } from '#web/shared/auth/auth-provider.tsx';
import { afterSignInGoTo } from '#web/shared/auth/return-to.ts';
import { readForm } from '#web/shared/lib/form-fields.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { TextAreaField, TextField } from '#web/shared/ui/fields.tsx';
import { SectionForm } from '#web/shared/ui/section.tsx';
import { RatingField } from './stars.tsx';

const Fields = contract.writeReview.input.extend({ rating: z.coerce.number('Choose a rating') });

function Form(): ReactNode {
  const queries = useQueryClient();
  const send = useMutation({
    mutationFn: async (form: HTMLFormElement) => api('writeReview', readForm(form, Fields)),
    // An earlier review of theirs is no longer shown.
    onSuccess: () => readAgain(queries, ['reviews']),
  });
  if (send.isSuccess) {
    return (
      <div role="status">
        <Callout tone="success">Thank you. It will appear once an admin has approved it.</Callout>
      </div>
    );
  }
  return (
    <SectionForm submitLabel="Send the review" state={send} onSubmit={send.mutate}>
      <RatingField name="rating" />
      <TextField label="Name to show" name="author" maxLength={60} />
      <TextAreaField
        label="Your review"
        name="text"
        rows={5}
        hint="It replaces any that you wrote before."
      />
    </SectionForm>
  );
}

export function ReviewForm(): ReactNode {
  const { status } = useAuth();
  return (
    <section className="card flex flex-col gap-4 p-5">
      <div>
        <h2 className="text-base font-semibold">Write a review</h2>
        <p className="mt-1 leading-6 text-muted">
          What did you use it for, and how did it go? Your e-mail address is not shown.
        </p>
      </div>
      {status === 'signed-in' && <Form />}
      {status === 'signed-out' && (
        <ButtonLink to="/signin" onClick={() => afterSignInGoTo('/reviews')}>
          Sign in to write one
        </ButtonLink>
      )}
    </section>
  );
}
