import protobuf from 'protobufjs';

/** The fields of https://github.com/onnx/onnx/blob/main/onnx/onnx.proto that our graphs use. */
const SCHEMA = `
  syntax = "proto2";
  message Model {
    optional int64 irVersion = 1;
    optional Graph graph = 7;
    repeated OperatorSet operatorSets = 8;
  }
  message OperatorSet { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1;
    optional string name = 2;
    repeated Tensor constants = 5;
    repeated Port inputs = 11;
    repeated Port outputs = 12;
  }
  message Node {
    repeated string inputs = 1;
    repeated string outputs = 2;
    optional string operator = 4;
    repeated Attribute attributes = 5;
    optional string domain = 7;
  }
  message Attribute {
    optional string name = 1;
    optional float float = 2;
    optional int64 integer = 3;
    optional string text = 4;
    repeated int64 integers = 8;
    optional int32 type = 20;
  }
  message Tensor {
    repeated int64 shape = 1;
    optional int32 elementType = 2;
    optional string name = 8;
    optional bytes bytes = 9;
    repeated Entry externalData = 13;
    optional int32 location = 14;
  }
  message Entry { optional string key = 1; optional string value = 2; }
  message Port { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 elementType = 1; }
`;

const IR_VERSION = 9;
const OPERATOR_SETS = [
  { domain: '', version: 20 },
  { domain: 'com.microsoft', version: 1 },
];
export const ELEMENT_TYPES = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 };
const ATTRIBUTE_TYPES = { float: 1, integer: 2, text: 3, integers: 7 };
const EXTERNAL_LOCATION = 1;

export type ElementType = keyof typeof ELEMENT_TYPES;

/** A bare number is an integer. */
export type Attribute = number | number[] | string | { float: number };

export interface Port {
  name: string;
  type: ElementType;
}

export interface Node {
  /** A standard operator such as `Add`, or one with its domain, such as `com.microsoft.Gelu`. */
  operator: string;
  inputs: string[];
  outputs: string[];
  attributes: Record<string, Attribute>;
}

export interface Constant extends Port {
  shape: number[];
  content: Uint8Array | { location: string; offset: number; length: number };
}

export interface GraphParts {
  inputs: Port[];
  outputs: Port[];
  nodes: Node[];
  constants: Constant[];
}

function attributeMessage([name, value]: [string, Attribute]): object {
  if (typeof value === 'number') return { name, type: ATTRIBUTE_TYPES.integer, integer: value };
  if (typeof value === 'string') return { name, type: ATTRIBUTE_TYPES.text, text: value };
  if (Array.isArray(value)) return { name, type: ATTRIBUTE_TYPES.integers, integers: value };
  return { name, type: ATTRIBUTE_TYPES.float, float: value.float };
}

function nodeMessage({ operator, attributes, ...ports }: Node): object {
  const parts = operator.split('.');
  return {
    ...ports,
    operator: parts.at(-1),
    domain: parts.slice(0, -1).join('.'),
    attributes: Object.entries(attributes).map(attributeMessage),
  };
}

function constantMessage({ name, type, shape, content }: Constant): object {
  const tensor = { name, shape, elementType: ELEMENT_TYPES[type] };
  if (content instanceof Uint8Array) return { ...tensor, bytes: content };
  const externalData = Object.entries(content).map(([key, value]) => ({ key, value: `${value}` }));
  return { ...tensor, externalData, location: EXTERNAL_LOCATION };
}

function portMessage({ name, type }: Port): object {
  return { name, type: { tensor: { elementType: ELEMENT_TYPES[type] } } };
}

export function encodeOnnx(name: string, parts: GraphParts): Uint8Array {
  const graph = {
    name,
    inputs: parts.inputs.map(portMessage),
    outputs: parts.outputs.map(portMessage),
    nodes: parts.nodes.map(nodeMessage),
    constants: parts.constants.map(constantMessage),
  };
  const Model = protobuf.parse(SCHEMA).root.lookupType('Model');
  return Model.encode({ irVersion: IR_VERSION, operatorSets: OPERATOR_SETS, graph }).finish();
}
