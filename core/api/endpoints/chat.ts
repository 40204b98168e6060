import { z } from 'zod';
import { Instruction, MAX_PROMPT_LENGTH } from '../../automations/steps.ts';
import { Id } from '../../records/common.ts';
import type { Endpoint } from '../endpoint.ts';

export const MAX_EXCHANGES = 25;

const QuestionText = z
  .string()
  .trim()
  .min(1, 'Write a question')
  .max(MAX_PROMPT_LENGTH, `A question has at most ${MAX_PROMPT_LENGTH} characters`);

/** The server keeps no conversation, so each question brings what came before it. */
export const Question = z.object({
  question: QuestionText,
  earlier: z
    .array(z.object({ question: QuestionText, answer: z.string().min(1).max(50_000) }))
    .max(MAX_EXCHANGES)
    .default([]),
  refining: Instruction.optional().describe("A step's prompt, which the questions then amend."),
});
export type Question = z.infer<typeof Question>;

export const Reply = z.discriminatedUnion('status', [
  z.object({ status: z.literal('working'), activity: z.string().nullable() }),
  z.object({ status: z.literal('failed'), error: z.string() }),
  z.object({
    status: z.literal('answered'),
    text: z.string().describe('Markdown, with moments written as `[12:03]`.'),
    notices: z.array(z.string()),
  }),
]);
export type Reply = z.infer<typeof Reply>;

export const chat = {
  askQuestion: {
    method: 'POST',
    path: '/api/transcriptions/{id}/questions',
    summary: 'Start a job that asks the language model about a transcript',
    access: 'user',
    role: 'editor',
    lambda: 'automations',
    input: Question.extend({ id: Id }),
    output: z.object({ questionId: Id }),
    status: 201,
    needs: ['site:read', 'language-model', 'jobs:start', 'media:write'],
  },
  getReply: {
    method: 'GET',
    path: '/api/transcriptions/{id}/questions/{questionId}',
    summary: "Get the model's answer, or how far it has come",
    access: 'user',
    role: 'editor',
    lambda: 'automations',
    input: z.object({ id: Id, questionId: Id }),
    output: Reply,
    needs: ['site:read', 'media:read'],
  },
} as const satisfies Record<string, Endpoint>;
