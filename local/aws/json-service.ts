// https://smithy.io/2.0/aws/protocols/aws-json-1_0-protocol.html
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { z } from 'zod';
import { AwsError, printFault, type ReportFault, toAwsError } from './errors.ts';
import { type Handler, header } from './http.ts';
import { readBody } from './request-body.ts';
import { type Credentials, verifySignature } from './signature.ts';

/** What an operation answers with. Nothing stands for `{}`. */
type Output = object | undefined;

export interface Operation {
  input: z.ZodType;
  signed: boolean;
  run: (input: never) => Output | Promise<Output> | Promise<void>;
}

type Run<Schema extends z.ZodType> = (input: z.output<Schema>) => ReturnType<Operation['run']>;

/** An operation for callers that hold AWS credentials. */
export function operation<Schema extends z.ZodType>(input: Schema, run: Run<Schema>): Operation {
  return { input, run, signed: true };
}

/** An operation that anyone may call, such as signing in. */
export function publicOperation<Schema extends z.ZodType>(
  input: Schema,
  run: Run<Schema>,
): Operation {
  return { input, run, signed: false };
}

export interface JsonServiceOptions {
  /** The name in a signature's scope, such as `ssm`. */
  service: string;
  /** What precedes the operation's name in `X-Amz-Target`, such as `AmazonSSM`. */
  targetPrefix: string;
  /** For a service that names the operation by its path instead. */
  targetOf?: (request: IncomingMessage) => string;
  credentials: Credentials;
  operations: Record<string, Operation>;
  maxBodyBytes?: number;
  /** The service's name for input that breaks its rules. */
  invalidInputCode?: string;
  reportFault?: ReportFault;
}

/** Serves one of the `application/x-amz-json` protocols. */
export function jsonService({
  service,
  targetPrefix,
  targetOf = (request) => header(request, 'x-amz-target') ?? '',
  credentials,
  operations,
  maxBodyBytes = 1024 * 1024,
  invalidInputCode = 'ValidationException',
  reportFault = printFault,
}: JsonServiceOptions): Handler {
  const byTarget = new Map(
    Object.entries(operations).map(([name, value]) => [`${targetPrefix}.${name}`, value]),
  );

  async function dispatch(request: IncomingMessage): Promise<object> {
    const target = targetOf(request);
    const called = request.method === 'POST' ? byTarget.get(target) : undefined;
    if (!called) throw new AwsError('UnknownOperationException', `Unknown operation "${target}".`);

    const body = await readBody(request, maxBodyBytes);
    if (called.signed) verifySignature(request, { credentials, service, body });

    const input = called.input.safeParse(parseJson(body));
    if (!input.success) throw new AwsError(invalidInputCode, describeIssues(input.error));
    return (await called.run(input.data as never)) ?? {};
  }

  return async (request, response) => {
    try {
      sendJson(response, 200, await dispatch(request));
    } catch (error) {
      sendJsonError(response, toAwsError(error, reportFault));
    }
  };
}

export function sendJsonError(response: ServerResponse, error: AwsError): void {
  response.setHeader('x-amzn-errortype', error.code);
  sendJson(response, error.status, { __type: error.code, message: error.message });
}

function sendJson(response: ServerResponse, status: number, output: object): void {
  const body = JSON.stringify(output);
  const isVersion11 = response.req.headers['content-type']?.includes('json-1.1');
  response.writeHead(status, {
    'content-type': `application/x-amz-json-${isVersion11 ? '1.1' : '1.0'}`,
    'content-length': Buffer.byteLength(body),
    'x-amzn-requestid': randomUUID(),
  });
  response.end(body);
}

function parseJson(body: Buffer): unknown {
  try {
    return body.length === 0 ? {} : JSON.parse(body.toString());
  } catch {
    throw new AwsError('SerializationException', 'The body is not valid JSON.');
  }
}

function describeIssues({ issues }: z.ZodError): string {
  return issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}
