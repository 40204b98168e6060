import { titleOf } from '#core/automations/wording.ts';
import { chaptersForYouTube } from '#core/language-model/chapters.ts';
import type { Chapter, ExportedFile } from '#core/records/automation-run.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import { getRender, renderAddresses } from '#lambdas/domain/video/renders.ts';
import { deliver } from '#lambdas/domain/webhooks/deliver.ts';
import type { Message } from '#lambdas/domain/webhooks/message.ts';
import { withoutMarkdown } from '#lambdas/domain/webhooks/plain-text.ts';
import { siteAddress } from '#lambdas/runtime/parameters.ts';
import { filesPrefixOf, type StoredStep } from '#lambdas/store/automation-runs.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';
import { getWebhooks } from '#lambdas/store/webhooks.ts';
import { StepFailed } from '../failure.ts';
import type { Performer, StepCall } from './step-call.ts';

/** Slack cuts a message at 40,000 characters, and five answers have to fit. */
const SLACK_ANSWER_LENGTH = 6000;

interface WrittenAnswer {
  task: string;
  title: string;
  text: string;
  chapters?: Chapter[];
}

function answerOf({ step, output }: StoredStep): WrittenAnswer[] {
  if (step.type !== 'ask') return [];
  const named = { task: step.task, title: titleOf(step) };
  if (output?.kind === 'text') return [{ ...named, text: output.text }];
  if (output?.kind !== 'chapters') return [];
  return [{ ...named, text: chaptersForYouTube(output.chapters), chapters: output.chapters }];
}

/** They are signed for each try, so that a late one's addresses still work. */
function signedFiles({
  runtime,
  run,
  earlier,
}: StepCall): Promise<(ExportedFile & { url: string })[]> {
  const files = earlier.flatMap(({ output }) => (output?.kind === 'files' ? output.files : []));
  return Promise.all(
    files.map(async (file) => ({
      ...file,
      url: await urlForBrowser(runtime, filesPrefixOf(run) + file.id, { saveAs: file.name }),
    })),
  );
}

async function signedRenders({ runtime, record, earlier }: StepCall): Promise<object[]> {
  const signed = [];
  for (const { output } of earlier) {
    const id = output?.kind === 'files' ? output.render_id : undefined;
    const render = id === undefined ? undefined : await getRender(runtime, record, id);
    if (render) signed.push({ ...render, ...(await renderAddresses(runtime, record, render)) });
  }
  return signed;
}

function forSlack({ title, text: written, chapters }: WrittenAnswer): string {
  const text = chapters ? written : withoutMarkdown(written);
  const start = Array.from(text).slice(0, SLACK_ANSWER_LENGTH).join('');
  return `${title}\n${start}${start === text ? '' : '… (the rest is with the transcript)'}`;
}

/** What the steps before this one have made. */
async function messageFor(call: StepCall): Promise<Message> {
  const { runtime, run, record, earlier } = call;
  const url = new URL(`/transcript/${record.id}`, await siteAddress(runtime)).href;
  const answers = earlier.flatMap(answerOf);
  const heading = `“${run.automation_name}” ran on “${record.original_filename}”: ${url}`;
  return {
    id: `${run.id}_${call.occasion}`,
    type: 'automation.results',
    timestamp: run.created_at,
    data: {
      automation: { id: run.automation_id, name: run.automation_name },
      run: { id: run.id, trigger: run.trigger },
      transcription: present(record),
      url,
      files: await signedFiles(call),
      renders: await signedRenders(call),
      answers,
    },
    slackText: [heading, ...answers.map(forSlack)].join('\n\n'),
  };
}

export const send: Performer<'send'> = async (call, step) => {
  const { runtime, run, isPreview } = call;
  const webhooks = await getWebhooks(runtime, run.user_id);
  const webhook = webhooks.find(({ id }) => id === step.webhook_id);
  if (!webhook) throw new StepFailed('Its destination has been deleted. Choose another.');
  if (isPreview) return { message: `Would send the results to ${webhook.name}` };

  const message = await messageFor(call);
  const { delivery, isWorthRetrying } = await deliver(runtime, run.user_id, webhook, message);
  if (delivery.error !== null) throw new StepFailed(delivery.error, isWorthRetrying);
  return { message: `Sent to ${webhook.name}` };
};
