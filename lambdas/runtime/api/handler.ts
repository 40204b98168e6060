import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { Contract, EndpointName, Input, Output } from '#core/api/contract.ts';
import type { Gate } from '../../domain/access/gate.ts';
import type { Runtime } from '../runtime.ts';
import type { Caller } from './caller.ts';

export interface PublicCall {
  runtime: Runtime;
  /** As it arrived, for a handler that checks a signature. */
  request: APIGatewayProxyEventV2;
}

export interface UserCall {
  runtime: Runtime;
  caller: Caller;
  /** The caller's id. Every key that a handler builds starts with it. */
  userId: string;
}

/** For an endpoint that names a role. It has no `userId`, since its keys start with the owner's. */
export interface WorkspaceCall {
  runtime: Runtime;
  caller: Caller;
  gate: Gate;
}

export type Call = PublicCall | UserCall | WorkspaceCall;

type SignedInCall<Row> = Row extends { role: string } ? WorkspaceCall : UserCall;

/** One endpoint's work. The caller and the input have been checked by the time it runs. */
export type Handler<Name extends EndpointName> = (
  call: Contract[Name]['access'] extends 'public' ? PublicCall : SignedInCall<Contract[Name]>,
  input: Input<Name>,
) => Promise<Output<Name>> | Output<Name>;

export type LambdaName = Contract[EndpointName]['lambda'];

/** A handler for each endpoint that the contract gives to this Lambda. */
export type Handlers<Lambda extends LambdaName> = {
  [Name in EndpointName as Contract[Name]['lambda'] extends Lambda ? Name : never]: Handler<Name>;
};
