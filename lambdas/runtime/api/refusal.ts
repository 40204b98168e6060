import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { ApiError } from '#core/api/errors.ts';
import { DISK_FULL, isDiskFull } from '#core/deployment/disk-full.ts';
import type { Runtime } from '../runtime.ts';

/** What a caller is told of an error. One that is our own fault is logged, and not passed on. */
export function refusalFor(
  runtime: Runtime,
  { routeKey: route, requestContext: { requestId } }: APIGatewayProxyEventV2,
  error: unknown,
): ApiError {
  if (error instanceof ApiError) return error;
  runtime.log.error('Request failed', { route, requestId, error });
  return isDiskFull(error)
    ? new ApiError('BUSY', DISK_FULL)
    : new ApiError('INTERNAL', 'Something went wrong on our side. Try again.');
}
